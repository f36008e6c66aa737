title: His Grace the Goose
subtitle: A farce in three scenes
author: Skillsheet
level: 3

introduction: |
  The young Duke of Wendle rode through a witch’s cabbages, and was rude about it. She made him a goose for the afternoon.
  By evening he had got in among her other geese, and she cannot tell which he is.

  On Saturday at noon he must swear his yearly oath at Stubble Fair, or the duchy passes to Chancellor Voss, who has been
  so helpful about everything. The witch, Goody Thrupp, offers the party a potion of healing each and a favour, if they
  will get the whole flock there and tell nobody why.

  Allow about two hours. Play everyone in it as perfectly serious, the geese most of all. *Speak with animals* works, and
  is no help: word has gone round the flock that the duke gets better food, and they all say that they are him.

challenges:
  - challenge: goose-road
    before: |
      Ask each player to name one goose and give it a fault. Use those names all evening, and keep three for the end.
    after: |
      The flock is penned behind the cheese tent. By now the party has three likely dukes, and the witch puts them in a
      crate by themselves. A helpful man in the chancellor’s livery holds the lid for her.
  - challenge: poulterer
    before: |
      It is eleven on Saturday. The witch has gone to find her sister. Ask what each character is doing at the fair, and
      begin when the last of them has both hands full.
    after: |
      The sister arrives with the book, which she has been using to press flowers. There are ten minutes left.
  - challenge: unfeathering
    before: |
      Set this in the cheese tent if the party caught the cart, and in the castle scullery if not. Show them the
      chancellor’s guards coming, and find the door that they will have to hold.
    after: |
      Goody Thrupp pays up, whoever is duke. She counts her geese before she goes, and is one over. She looks at it for a
      long moment. “Oh dear,” she says. “That’s where the bishop went.”

credits: Written for the Skillsheet starter library. The rules pages say where each system comes from.
licence: Under the MIT licence, like the rest of Skillsheet. Run it, change it and pass it on, with the licence.
