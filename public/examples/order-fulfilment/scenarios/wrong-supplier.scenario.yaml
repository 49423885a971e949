name: Wrong supplier is held
steps:
  - send: Order
    payload: { order: { id: A-1043 }, supplier: { id: 12 }, customer: Acme, amount: 1280.5 }
  - complete: confirmOrder
    instance: Sales#1
  - send: Invoice
    id: invoice
    payload: { invoiceNo: INV-5531, order: { id: A-1043 }, supplier: { id: 21 }, amount: 1280.5 }
  - expect:
      instances:
        Sales#1: { state: active, waiting: [awaitInvoice] }
      messages:
        invoice: { state: held, reason: no-match }
