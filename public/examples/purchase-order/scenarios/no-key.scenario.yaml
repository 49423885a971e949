name: An invoice with neither key is invalid
steps:
  - send: Purchase order
    headers: { JMSCorrelationID: "ID:123" }
    xml: <purchaseOrder><number>PO-123</number><total>250.00</total></purchaseOrder>
  - send: Invoice
    id: invoice
    xml: <invoice><total>250.00</total></invoice>
  - expect:
      instances:
        Purchasing#1: { waiting: [awaitInvoice] }
      messages:
        invoice: { state: invalid, reason: missing-value }
