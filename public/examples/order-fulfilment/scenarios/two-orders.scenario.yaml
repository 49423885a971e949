name: Two orders in parallel
steps:
  - send: Order
    payload: { order: { id: A-1041 }, supplier: { id: 7 }, customer: Acme, amount: 1280.5 }
  - send: Order
    payload: { order: { id: A-1042 }, supplier: { id: 7 }, customer: Acme, amount: 1280.5 }
  - complete: confirmOrder
    instance: Sales#1
  - complete: confirmOrder
    instance: Sales#2
  - send: Invoice
    id: invoice
    payload: { invoiceNo: INV-5531, order: { id: A-1042 }, supplier: { id: 7 }, amount: 1280.5 }
  - expect:
      instances:
        Sales#1: { state: active, waiting: [awaitInvoice] }
        Sales#2: { state: completed }
      messages:
        invoice: { state: delivered, to: [Sales#2/awaitInvoice] }
