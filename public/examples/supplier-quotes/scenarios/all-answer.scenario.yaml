name: Quotes arrive in any order
description: Two requests ask the same supplier, and its quote reaches only the one that it names.
steps:
  - send: Sourcing request
    payload: { rfq: RFQ-31, item: Steel bolts, suppliers: [Acme, Borg, Cole] }
  - send: Sourcing request
    payload: { rfq: RFQ-32, item: Steel bolts, suppliers: [Borg] }
  - send: Quote
    payload: { rfq: RFQ-31, supplier: Cole, price: 1020 }
  - send: Quote
    payload: { rfq: RFQ-31, supplier: Borg, price: 899.9 }
  - send: Quote
    payload: { rfq: RFQ-31, supplier: Acme, price: 940 }
  - expect:
      instances:
        Sourcing#1: { state: completed, visits: { quoted: 3, awarded: 1 }, variables: { best: { supplier: Borg, price: 899.9 } } }
        Sourcing#2: { waiting: [quoteOrTimeout] }
      findings: []
