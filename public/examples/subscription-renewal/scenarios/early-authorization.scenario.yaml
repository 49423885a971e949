name: An early authorization waits for its instance
description: Cust2 is already waiting, and still does not get it.
steps:
  - send: Renewal request
    payload: { orderReference: Cust1, magazine: Sailing Today, months: 12 }
  - send: Renewal request
    payload: { orderReference: Cust2, magazine: Sailing Today, months: 12 }
  - complete: confirmDetails
    instance: RenewSub#2
  - send: Authorization
    id: authorization
    payload: { orderReference: Cust1, authorizedBy: Accounts }
  - expect:
      messages:
        authorization: { state: held, reason: not-waiting-yet }
  - complete: confirmDetails
    instance: RenewSub#1
  - expect:
      instances:
        RenewSub#1: { waiting: [renew] }
        RenewSub#2: { waiting: [receiveAuthorization] }
      findings: [needed-hold]
