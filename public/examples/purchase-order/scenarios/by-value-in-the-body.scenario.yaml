name: The number in the body finds the order
description: A bridge has dropped the header. The total differs too, so the invoice is queried.
steps:
  - send: Purchase order
    headers: { JMSCorrelationID: "ID:123" }
    xml: <purchaseOrder><number>PO-123</number><total>250.00</total></purchaseOrder>
  - send: Purchase order
    headers: { JMSCorrelationID: "ID:124" }
    xml: <purchaseOrder><number>PO-124</number><total>99.50</total></purchaseOrder>
  - send: Invoice
    id: invoice
    xml: <invoice><poNumber>PO-123</poNumber><total>275.00</total></invoice>
  - expect:
      instances:
        Purchasing#1: { waiting: [querySupplier] }
        Purchasing#2: { waiting: [awaitInvoice] }
      messages:
        invoice: { state: delivered, to: [Purchasing#1/awaitInvoice] }
      findings: []
