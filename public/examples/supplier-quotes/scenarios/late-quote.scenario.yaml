name: The cheapest quote comes too late
steps:
  - send: Sourcing request
    payload: { rfq: RFQ-31, item: Steel bolts, suppliers: [Acme, Borg, Cole] }
  - send: Quote
    payload: { rfq: RFQ-31, supplier: Acme, price: 940 }
  - advance: P2D
  - send: Quote
    id: late
    payload: { rfq: RFQ-31, supplier: Borg, price: 899.9 }
  - expect:
      instances:
        Sourcing#1: { state: completed, visits: { timedOut: 2 }, variables: { best: { supplier: Acme } } }
      messages:
        late: { state: held, reason: owner-ended }
