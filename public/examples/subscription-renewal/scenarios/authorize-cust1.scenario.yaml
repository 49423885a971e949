name: The authorization reaches only Cust1
steps:
  - send: Renewal request
    payload: { orderReference: Cust1, magazine: Sailing Today, months: 12 }
  - send: Renewal request
    payload: { orderReference: Cust2, magazine: Sailing Today, months: 12 }
  - complete: confirmDetails
    instance: RenewSub#1
  - complete: confirmDetails
    instance: RenewSub#2
  - send: Authorization
    id: authorization
    payload: { orderReference: Cust1, authorizedBy: Accounts }
  - complete: renew
    instance: RenewSub#1
  - expect:
      instances:
        RenewSub#1: { state: completed }
        RenewSub#2: { waiting: [receiveAuthorization] }
      messages:
        authorization: { state: delivered, to: [RenewSub#1/receiveAuthorization] }
      findings: []
