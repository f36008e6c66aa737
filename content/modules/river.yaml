title: Trouble on the River
subtitle: One night and one tide in Sallow Quay
author: Skillsheet
level: 5

introduction: |
  Every barrel that lands at Sallow Quay pays a penny to Alderman Crake, whose family has always owned the waterfront.
  Everyone knows that, and it is not true. The founding charter gave it to the dockers’ guild, and the guild has at last
  won a hearing. The court sits tomorrow, at low water.

  The guild offers the party 400 gp to fetch the charter from the town archive and keep it safe for one night. It sounds
  like easy money. The four scenes fill an evening, and no loss ends the story: it only changes what the party brings to
  court.

  ## Who is who

  - **Alderman Crake** is soft-spoken and generous with small sums. He remembers the names of your children.
  - **Archivist Pell** owes him her post. She loves the archive, and will not forgive him for tonight.
  - **Maud Tench** works the ferry. She has been a widow for six years, in a manner of speaking.
  - **Col Tench** was inspector of weights, until he inspected one.

challenges:
  - challenge: archive
    before: |
      Pell lets the party in at dusk, points down the vault stairs without meeting anyone’s eye, and says that she must
      see to something. Give the players a minute among the shelves. Then their feet get wet.
    after: |
      Whole or torn, the charter has one edge cut in a zigzag. It is one of a pair, and the court will want to see the
      teeth meet. Nobody has seen the counterpart since Crake’s father’s day.
  - challenge: ferry
    before: |
      By ten o’clock Crake has sworn that the party flooded the archive, and his bailiffs hold the bridge. The guild hall
      is on the other bank.
    after: |
      At the guild hall there is soup, and an old porter who can draw the weigh-house from memory. He recalls that
      Crake’s father had the Great Weight recast, in the very week that the counterpart went missing.
  - challenge: weigh-house
    before: |
      Hand over the porter’s plan, and allow ten minutes for scheming. Whatever gear the scheme needs, some docker has
      one, and would rather not say where from.
    after: |
      Allow a short rest, in the guild’s loft or the town’s cells. Prisoners keep their right to be heard, and the Weight
      goes to court either way.
  - challenge: sandbank-court
    before: |
      The whole town rows out at dawn. This scene uses the five-lengths house rule, so tell the players what changes:
      they choose their own order, and a natural 20 counts twice. Half a charter will serve, if it is the half with the
      teeth. It is.
    after: |
      However the court rules, that evening Maud Tench lays supper for one. If Col’s name was spoken, she is smiling.

credits: Written for the Skillsheet starter library. The rules pages say where each system comes from.
licence: Under the MIT licence, like the rest of Skillsheet. Run it, change it and pass it on, with the licence.
