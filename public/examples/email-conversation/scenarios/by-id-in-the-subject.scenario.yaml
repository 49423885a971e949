name: The ID in the subject finds the claim
description: The answer is a new mail without References. An instance has the same correlation ID in every run.
steps:
  - send: Claim
    payload: { claimNo: C-701, email: ada@example.org }
  - send: Claim
    payload: { claimNo: C-702, email: ben@example.org }
  - send: Answer
    id: answer
    email: |
      From: ben@example.org
      To: claims@example.com
      Subject: AW: Your claim C-702 [ba66012b1f5d76e7f94a411e6a5e4f1b] - urgent
      Message-ID: <reply-1@example.org>

      On 30 December.
  - expect:
      instances:
        Claims#1: { waiting: [answerOrTimeout] }
        Claims#2: { waiting: [assessClaim], variables: { answer: On 30 December. } }
      messages:
        answer: { state: delivered, to: [Claims#2/answered] }
      findings: []
