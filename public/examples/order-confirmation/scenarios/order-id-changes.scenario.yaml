name: A changed order ID is a violation
description: A key keeps its value whatever happens to the variables, so Sales cannot confirm another customer's order.
rules: oracle
steps:
  - send: Order
    payload: { orderId: 1001, customer: Halden Tools, total: 480 }
  - send: Order
    payload: { orderId: 1002, customer: Halden Tools, total: 480 }
  - advance: PT1H
  - complete: confirmOrder
    instance: Sales#1
    variables: { orderId: 1002 }
  - expect:
      instances:
        Sales#1: { state: incident, incidents: [{ code: correlation-violation, element: tellShipping }] }
        Shipping#2: { waiting: [shipmentConfirmed] }
        Mailing#2: { waiting: [mailingConfirmed] }
