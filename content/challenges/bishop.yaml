title: Get the Bishop Off the Roof
level: 2
difficulty: moderate
