title: Get the Bishop Down Before He Wakes
level: 2
difficulty: moderate
