name: Header and body name different orders
steps:
  - send: Purchase order
    headers: { JMSCorrelationID: "ID:123" }
    xml: <purchaseOrder><number>PO-123</number><total>250.00</total></purchaseOrder>
  - send: Purchase order
    headers: { JMSCorrelationID: "ID:124" }
    xml: <purchaseOrder><number>PO-124</number><total>99.50</total></purchaseOrder>
  - send: Invoice
    id: invoice
    headers: { JMSCorrelationID: "ID:123" }
    xml: <invoice><poNumber>PO-124</poNumber><total>99.50</total></invoice>
  - expect:
      instances:
        Purchasing#1: { waiting: [awaitInvoice] }
        Purchasing#2: { waiting: [awaitInvoice] }
      messages:
        invoice: { state: held, reason: keys-disagree }
