name: Only the confirmed order moves on
rules: oracle
steps:
  - send: Order
    payload: { orderId: 1001, customer: Halden Tools, total: 480 }
  - send: Order
    payload: { orderId: 1002, customer: Halden Tools, total: 480 }
  - advance: PT1H
  - complete: confirmOrder
    instance: Sales#2
  - expect:
      instances:
        Sales#1: { waiting: [confirmOrder] }
        Shipping#1: { waiting: [shipmentConfirmed] }
        Mailing#1: { waiting: [mailingConfirmed] }
        Sales#2: { state: completed }
        Shipping#2: { state: completed, variables: { confirmedOrder: 1002 } }
        Mailing#2: { state: completed, variables: { confirmedOrder: 1002 } }
      findings: []
