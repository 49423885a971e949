name: A quick confirmation waits for Shipping
description: Shipping is still reserving stock, so its message is held. An engine that does not hold messages loses it.
rules: oracle
steps:
  - send: Order
    payload: { orderId: 1001, customer: Halden Tools, total: 480 }
  - complete: confirmOrder
    instance: Sales#1
  - expect:
      instances:
        Shipping#1: { waiting: [reserveStock] }
        Mailing#1: { state: completed }
  - advance: PT1H
  - expect:
      instances:
        Shipping#1: { state: completed }
      findings: [needed-hold]
