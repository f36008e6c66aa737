title: Медведь у ворот
system: ilisara
difficulty: hard
goal: Приручить медведя до зимы.
skills: [Выживание, Überreden, Nature]
on_success: Медведь идёт за вами.
