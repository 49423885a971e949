name: An early invoice is held
steps:
  - send: Order
    payload: { order: { id: A-1041 }, supplier: { id: 7 }, customer: Acme, amount: 1280.5 }
  - send: Invoice
    id: invoice
    payload: { invoiceNo: INV-5531, order: { id: A-1041 }, supplier: { id: 7 }, amount: 1280.5 }
  - expect:
      messages:
        invoice: { state: held }
  - complete: confirmOrder
    instance: Sales#1
  - expect:
      instances:
        Sales#1: { state: completed }
      messages:
        invoice: { state: delivered, to: [Sales#1/awaitInvoice] }
