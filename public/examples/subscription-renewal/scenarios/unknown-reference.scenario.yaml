name: A mistyped reference times out
description: Text is compared as it is written, so cust1 is not Cust1.
steps:
  - send: Renewal request
    payload: { orderReference: Cust1, magazine: Sailing Today, months: 12 }
  - complete: confirmDetails
    instance: RenewSub#1
  - send: Authorization
    id: authorization
    payload: { orderReference: cust1, authorizedBy: Accounts }
  - advance: P1D
  - expect:
      instances:
        RenewSub#1: { waiting: [receiveAuthorization] }
      messages:
        authorization: { state: expired, reason: no-match }
