name: Happy path
steps:
  - send: Order
    payload: { order: { id: A-1041 }, supplier: { id: 7 }, customer: Acme, amount: 1280.5 }
  - complete: confirmOrder
    instance: Sales#1
  - expect:
      instances:
        Sales#1: { state: active, waiting: [awaitInvoice] }
        Shipping#1: { waiting: [bookCarrier] }
  - advance: PT4H
  - expect:
      instances:
        Sales#1: { state: completed }
        Shipping#1: { state: completed }
