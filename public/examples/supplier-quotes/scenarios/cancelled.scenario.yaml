name: A cancellation stops every iteration
steps:
  - send: Sourcing request
    payload: { rfq: RFQ-31, item: Steel bolts, suppliers: [Acme, Borg, Cole] }
  - send: Sourcing request
    payload: { rfq: RFQ-32, item: Steel bolts, suppliers: [Borg] }
  - send: Quote
    payload: { rfq: RFQ-31, supplier: Acme, price: 940 }
  - send: Cancellation
    id: cancellation
    payload: { rfq: RFQ-31, reason: Found in stock }
  - expect:
      instances:
        Sourcing#1: { state: completed, visits: { cancelled: 1, awarded: 0 } }
        Sourcing#2: { waiting: [quoteOrTimeout] }
      messages:
        cancellation: { state: delivered, to: [Sourcing#1/cancellation] }
      findings: []
