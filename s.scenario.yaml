{
  'name': 's',
  'steps':
    [
      {
        'start': 'message_send_process',
        'variables': { 'topic_one_a': 'a1', 'topic_one_b': 'a2', 'topic_two_a': 'a3', 'topic_two_b': 'a4' },
      },
      {
        'start': 'message_send_process',
        'variables': { 'topic_one_a': 'b1', 'topic_one_b': 'b2', 'topic_two_a': 'b3', 'topic_two_b': 'b4' },
      },
    ],
}
