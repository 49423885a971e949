name: A mail with neither is not guessed at
description: Only one claim is waiting, and the mail still does not go to it.
steps:
  - send: Claim
    payload: { claimNo: C-701, email: ada@example.org }
  - send: Answer
    id: answer
    email: |
      From: ada@example.org
      To: claims@example.com
      Subject: My claim
      Message-ID: <reply-1@example.org>

      On 28 December.
  - expect:
      instances:
        Claims#1: { waiting: [answerOrTimeout] }
      messages:
        answer: { state: invalid, reason: missing-value }
