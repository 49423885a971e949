name: Unclaimed invoice expires
steps:
  - send: Invoice
    id: invoice
    payload: { invoiceNo: INV-5531, order: { id: A-0977 }, supplier: { id: 7 }, amount: 1280.5 }
  - advance: PT59M
  - expect:
      messages:
        invoice: { state: held }
  - advance: PT1M
  - expect:
      messages:
        invoice: { state: expired, reason: no-match }
