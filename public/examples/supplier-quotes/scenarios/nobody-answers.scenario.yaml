name: Only a supplier that was not asked answers
steps:
  - send: Sourcing request
    payload: { rfq: RFQ-31, item: Steel bolts, suppliers: [Acme, Borg, Cole] }
  - send: Quote
    id: unasked
    payload: { rfq: RFQ-31, supplier: Dunn, price: 500 }
  - advance: P2D
  - expect:
      instances:
        Sourcing#1: { state: completed, visits: { timedOut: 3, noQuotes: 1 } }
      messages:
        unasked: { state: held, reason: no-match }
