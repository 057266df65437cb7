format: 1
npcs: []
plots:
- id: seven-black-ribbons
  title: Seven Black Ribbons
  rank: story
  length: one-shot
  premise: Mallow Ivyshaw, collector of the harbour dues, wants the cockle sands for salt pans, and will have them if the cockle-pickers are barred from the shore at the spring tide. Elidan Kingcup, ringer of the tide bell, is blamed for seven drownings there, and Avice Varley, reeve of the shore, must rule whether the sands are safe to work.
  opening: You reach Saltby at dusk, as the tide closes the causeway behind you. Black ribbons hang on seven doors. In the square, people are tying up bundles and not looking at the bell tower.
  history: When a friend of both fell ill, Mallow sent money and Elidan stayed to do the nursing. Each thinks that the other had the easy part.
  situation: Somebody keeps chalking the same rude picture wherever the bailiffs will see it. They have stopped finding it funny, and the pictures are getting bigger.
  rumours:
  - The tides have turned treacherous and no bell can be trusted to time them.
  - Nobody has been let up the bell tower since the drownings, not even to oil the clock.
  - Hostian was paid in new silver on the morning after, and has not left the inn since.
  - A scullion saw Mallow carry something small and very heavy down to the Customs House cellar.
  notes: ''
  significator: 6S
  conflict_boon: 54
  sides:
  - side: dominant
    significator: 10D
    total: 28
    facets:
    - facet: Sin
      boon: 14
      embodiment: pushed
      form: core
      cards: [10D, 3C]
      npc: mallow-ivyshaw
      text: Mallow has friends who make complaints vanish, so the bailiffs take what they like from the cockle-pickers. The victims have concluded that Avice does not care.
      motive: Mallow also once let a friend down out of sheer laziness, and has not dared to ease off since. There will be no rest before the spring tide.
      turn: Avice has never seen one of the complaints. The heroes could bring a list of the stolen goods to the moot hall, and press for a search.
      won: The worst thieves among the bailiffs are barred from the moot hall, and the cockle-pickers have some faith in Avice again.
    - facet: Virtue
      boon: 14
      embodiment: hidden
      form: hitch
      cards: [7C, 6D]
      npc: mallow-ivyshaw
      host: lowenna-knotwood
      text: Mallow has a name for good works, and says that giving way would be best for the cockle-pickers themselves. From such a person, Avice is inclined to believe it.
      motive: Lowenna has known all about this from the start, and is ashamed of having warned nobody. Lowenna will talk if the heroes agree to say that they found out for themselves.
      turn: That good name makes some requests hard to refuse. The heroes could ask Mallow at the Customs House to spend one night living as the cockle-pickers do, with Avice invited too.
      won: Avice has seen how the cockle-pickers live, and no longer believes at the moot hall that losing would do them good.
    face: mallow-ivyshaw
    goal: To see the cockle sands closed by the spring tide, when the loan for the salt pans falls due.
  - side: pressed
    significator: 3C
    total: 26
    facets:
    - facet: Fury
      boon: 13
      embodiment: pushed
      form: emotions
      cards: [3C, 10D]
      npc: elidan-kingcup
      text: The bailiffs raise three false alarms a night, and Elidan dares not ignore one. The cockle-pickers are too tired and jumpy to think.
      motive: Elidan also swore in a temper to see things through to the spring tide, and is too proud to take it back.
      turn: The heroes could lie in wait at the net lofts tonight, and catch the bailiffs in the act of banging the pans.
      won: The cockle-pickers have slept, and stand fast when the bailiffs try to start a stampede at the moot hall.
    - facet: Gossamer
      boon: 13
      embodiment: pulled
      form: persona
      cards: [6D, 7C]
      npc: lowenna-knotwood
      text: Lowenna was hurt in a brush with the bailiffs, and is making light of it. The cockle-pickers are counting on someone who may not last the day.
      motive: Lowenna likes being first with the news, too, and friends far away are begging for word of the cockle-pickers.
      turn: Lowenna says that there is no time to be ill. The heroes could corner Lowenna at the net lofts, and insist on having the wound dressed properly.
      won: Lowenna is out of pain at the moot hall, and can keep up with the heroes.
    face: elidan-kingcup
    goal: To keep the cockle-pickers on the cockle sands without saying where the night was spent.
  - side: above
    significator: 7C
    total: 15
    facets:
    - facet: Quiet
      boon: 15
      embodiment: hidden
      form: hitch
      cards: [7C, 10D]
      npc: avice-varley
      host: hostian-ovidane
      text: Avice has overheard where the bailiffs will be posted at the moot hall, but cannot afford to be seen passing it on.
      motive: Hostian knows all about this, and keeps quiet for fear of the bailiffs. A hero’s promise of protection until the spring tide would loosen that tongue.
      turn: The heroes could call quietly at Avice’s quarters, and promise to say that they found out for themselves.
      won: The heroes know where the bailiffs are at the moot hall, and can keep a step ahead of them.
    face: avice-varley
    goal: To be certain that nobody else will drown, whatever that costs the town.
  - side: deeper-shadows
    significator: 7C
    total: 13
    facets:
    - facet: Fury
      boon: 13
      embodiment: hidden
      form: hitch
      cards: [7C, 10D]
      text: Water has been building up out of sight near the net lofts, and whoever should be checking it is paid to stay away.
    goal: ''
  cast:
  - npc: mallow-ivyshaw
    part: boss
    side: dominant
  - npc: elidan-kingcup
    part: underdog
    side: pressed
  - npc: lowenna-knotwood
    part: second
    side: pressed
  - {npc: avice-varley, part: judge, side: above}
  - npc: hostian-ovidane
    part: witness
  - npc: dunstan-zouch
    part: crew
    side: dominant
  steps:
  - title: The Rakes
    text: The bailiffs are about to seize every rake and basket at the slipway, for the owners’ own safety.
    result: The cockle-pickers have lost their tools, and start to go hungry.
  - title: The Bell
    text: The bailiffs are rigging a hoist to take the bell down and sell it for scrap.
    result: The bell is gone, and the sands really are unsafe.
  - title: The Carts
    text: The bailiffs are loading the poorest families onto carts for the mainland.
    result: Half of the cockle-pickers have gone, and cannot speak at the moot.
  scenes:
  - id: frame-1
    act: frame
    beat: hook
    title: Meeting Elidan
    place: the net lofts
    text: 'Someone runs full tilt into the heroes with three of the bailiffs close behind, and gasps, “This way!” The chase ends behind a stack of boxes at the net lofts, where the runner gives a name: Elidan. Elidan swears that the bell rang when the clock said, and begs the heroes to find out why the sea came early.'
    aim: Catches a hero because of what their body is made of.
    choices: []
    success: Elidan trusts the heroes, and the cockle-pickers will give them beds and answers.
    failure: Elidan asks again, with Lowenna to vouch for it, but the cockle-pickers stay wary.
    cast:
    - elidan-kingcup
    foes: []
    tension: 2
    stakes: medium
    difficulty: 9
    against: dominant
    cards: [7D, 5C]
  - id: loom-1
    act: loom
    beat: warp
    title: The Tower
    place: the bell tower
    lead: Nobody has been let up the bell tower since the drownings, not even to oil the clock.
    text: The clock room is at the top of ninety steps, behind a door that the bailiffs have sealed. The heroes need a quarter of an hour inside.
    job: reach
    fray: The footing gives way under the leading hero, just short of the bell tower. Someone must make a grab, and the rest must find a way across the gap.
    choices: []
    success: The heroes come away from the bell tower with what they need, at no cost.
    failure: The strain at the bell tower brings out the worst in everyone. Each player names a bad habit of their hero’s, which gets in the way once in the next scene.
    cast:
    - dunstan-zouch
    foes:
    - dunstan-zouch
    tension: 3
    stakes: medium
    difficulty: 10
    against: dominant
    cards: [JC, 2C]
  - id: loom-2
    act: loom
    beat: warp
    title: The Mender
    place: the Eel and Lantern
    lead: Hostian was paid in new silver on the morning after, and has not left the inn since.
    text: Hostian is barricaded in the best bedroom, sick with fright, and will talk only to someone who can promise a way off the island.
    job: persuade
    target: hostian-ovidane
    fray: Hostian has just had an unsigned ill-wishing note, and suspects the heroes. They must show that it is not in the writing of any of them.
    choices: []
    success: The heroes come away from the Eel and Lantern with what they need, at no cost.
    failure: Mallow hears that the heroes were at the Eel and Lantern, and calls in more hands. From now on, wherever they meet the bailiffs, there are twice as many.
    cast:
    - hostian-ovidane
    foes:
    - dunstan-zouch
    tension: 4
    stakes: high
    difficulty: 11
    against: dominant
    cards: [KC, 6C]
  - id: loom-3
    act: loom
    beat: weft
    title: A Breather, and a Choice
    place: the net lofts
    text: Dozing under a heap of blankets at the net lofts, the heroes hear two of the bailiffs stop nearby to grumble. They pick up today’s password.
    choices:
    - text: The bailiffs are about to seize every rake and basket at the slipway, for the owners’ own safety.
      place: the slipway
      job: stop
      fray: Bare hands will not stop the bailiffs at the slipway. The heroes have a minute or two to rig something from cord and whatever else they carry.
      success: The bailiffs give up at the slipway, and the cockle-pickers see who stood by them.
      otherwise: The cockle-pickers have lost their tools, and start to go hungry.
    - text: Mallow has friends who make complaints vanish, so the bailiffs take what they like from the cockle-pickers. The victims have concluded that Avice does not care. Avice has never seen one of the complaints. The heroes could bring a list of the stolen goods to the moot hall, and press for a search.
      place: the moot hall
      job: persuade
      target: avice-varley
      fray: Avice is sick of arguments, and will hear no more unless the heroes win a guessing game. They must stake something of their own on it.
      success: The worst thieves among the bailiffs are barred from the moot hall, and the cockle-pickers have some faith in Avice again.
      otherwise: The chance with Mallow is gone.
    success: What the heroes chose is done before the spring tide, and only the other thing is lost.
    failure: The heroes lose both chances, and Mallow is a step nearer.
    cast:
    - dunstan-zouch
    foes:
    - dunstan-zouch
    tension: 3
    stakes: high
    difficulty: 10
    against: dominant
    cards: [QH, QD, 9H]
  - id: loom-4
    act: loom
    beat: warp
    title: The Weight
    place: the Customs House cellar
    lead: A scullion saw Mallow carry something small and very heavy down to the Customs House cellar.
    text: Somewhere among the seized brandy is the false weight from the clock’s pendulum. It goes out to sea with the next ballast, so the heroes must find it tonight.
    job: reach
    fray: The job at the Customs House cellar takes far more out of the heroes than they expected. They must take the lead in turns, or the strongest will be spent before the end.
    choices: []
    success: The heroes come away from the Customs House cellar with what they need, at no cost.
    failure: Leaving the Customs House cellar by an unlit way, one hero steps on something sharp. That hero limps, and loses any chase, until properly treated.
    cast:
    - lowenna-knotwood
    foes:
    - dunstan-zouch
    tension: 4
    stakes: medium
    difficulty: 11
    against: dominant
    cards: [2H, 5D]
  - id: zenith-1
    act: zenith
    beat: finale
    title: The Reckoning
    place: the moot hall
    text: The whole island packs the moot hall as the water rises outside. Mallow moves to close the sands, weeping for the dead. Once the false weight is shown, the bailiffs bar the doors and try to get it out of a window and into the sea.
    fray: A checkpoint before the moot hall admits only the unarmed, and only two at a time. Those who get through must find a way to bring in the rest, and the gear.
    choices: []
    dilemma: Elidan can swear that the tower stood empty, which clinches the case and ends a life in Saltby, or keep silent and leave it to the heroes.
    aids: Make it 1 easier for the false weight, 1 if Hostian speaks and 1 for each Lever won, and 1 harder for each step that was not stopped.
    short_cut: An hour spent pacing and mapping at the moot hall shows a route that the bailiffs have left uncovered. It comes out right behind Mallow.
    success: Mallow is found out, and the cockle-pickers go back to the cockle sands under a bell that rings true.
    failure: 'Mallow carries the day: the cockle sands are walled for salt and the cockle-pickers scatter inland.'
    cast:
    - mallow-ivyshaw
    - elidan-kingcup
    - lowenna-knotwood
    - avice-varley
    - hostian-ovidane
    - dunstan-zouch
    foes:
    - mallow-ivyshaw
    - dunstan-zouch
    tension: 5
    stakes: extreme
    difficulty: 12
    against: dominant
    cards: [10H, 8D, 8H, AC, 2D]
  revelations:
  - text: Mallow had the tide clock slowed, so that the warning bell rang late.
    clues:
    - text: The pendulum rod is freshly scratched where its weight was changed, and changed back. The door seal has been lifted and pressed again with Mallow’s ring.
      scene: loom-1
    - text: “Mallow ordered a weight that would lose the clock an hour in a night. I hung it at ten and took it down at dawn.”
      scene: loom-2
    - text: The weight is wrapped in the mender’s bill, made out to Mallow and dated the day before the drownings.
      scene: loom-4
  - text: Elidan left the tower unwatched that night, to play cards.
    clues:
    - text: The ringer’s candle for that night was never lit, and the supper beside it is untouched.
      scene: loom-1
    - text: “I was told the tower would be empty, and it was. I could hear Elidan in the cellar here, calling for another hand.”
      scene: loom-2
    - text: Under it lies a gambling note in Elidan’s hand, timed at midnight, kept in case the ringer should make trouble.
      scene: loom-4
  reward: Avice has turned up a stranger who is the exact double of one hero, and makes the introduction. The double is delighted, and willing to be seen elsewhere whenever an alibi is needed.
  endings:
  - completion: revolution
    text: If the heroes lead a rising at the moot hall, then the cockle-pickers go back to the cockle sands under a bell that rings true. Lowenna takes over at the Customs House.
  - completion: revelation
    text: If the heroes show that Mallow had the tide clock slowed, so that the warning bell rang late, it may still not be enough for Avice. Then the cockle sands are walled for salt and the cockle-pickers scatter inland.
  - completion: rejection
    text: If the heroes get Avice to put off deciding, greater powers step in. None of them cares about the cockle-pickers.
  - completion: reversion
    text: If the heroes accuse Mallow and are not believed, then the cockle sands are walled for salt and the cockle-pickers scatter inland. Worse will follow.
  - completion: revocation
    text: If both sides are caught cheating, Avice sets the whole matter aside. Everyone is back where they began.
  - completion: reconciliation
    text: If the heroes offer Mallow a quiet way out, then Mallow gets the eastern marsh for salt and pays seven families a pension for life.
  - completion: resolution
    text: If the heroes meet every term in spite of the bailiffs, then the cockle-pickers go back to the cockle sands under a bell that rings true.
  parts: []
  locks: []
  spread: simple
  grid: [10D, 3C, 7C, 6D]
  plight: [5S, 5H, JS]
  party_boons: {}
  slots:
    crew: the bailiffs
    folk: the cockle-pickers
    prize: the cockle sands
    proof: the false weight
    den: the Customs House
    home: the net lofts
    stage: the moot hall
    deadline: the spring tide
    lie: the tides have turned treacherous and no bell can be trusted to time them
  genre: fantasy
  seed: kept
  lines:
  - fantasy.scheme.6S.late-bell
  - shared.ending.reconciliation.quiet-word
  - shared.ending.rejection.sent-higher
  - shared.ending.resolution.terms-met
  - shared.ending.revelation.hands-tied
  - shared.ending.reversion.not-believed
  - shared.ending.revocation.all-void
  - shared.ending.revolution.carried-high
  - shared.fray-persuade.9H.play-me
  - shared.fray-persuade.KC.cursed
  - shared.fray-reach.2H.long-search
  - shared.fray-reach.JC.coming-apart
  - shared.fray-stop.QD.make-something
  - shared.gain.BJ.a-double
  - shared.hidden.hold.unopened-warning
  - shared.hidden.sway.held-back
  - shared.history.5S.one-who-stayed
  - shared.hold.Sin.helps-self
  - shared.hold.Virtue.own-good
  - shared.lure.Gossamer.first-with-news
  - shared.need.Fury.false-alarms
  - shared.need.Gossamer.hidden-wound
  - shared.obstacle.8H.some-may-pass
  - shared.part.crew.lost-key
  - shared.pressure.Fury.said-in-anger
  - shared.pressure.Sin.that-night
  - shared.sequel.Fury.rising-damp
  - shared.situation.5H.running-prank
  - shared.snag.2C.worst-habits
  - shared.snag.5D.in-the-gloom
  - shared.snag.6C.twice-as-many
  - shared.solution.JS.plan-the-ground
  - shared.sway.Quiet.left-alone
  - shared.sweeping.QH.overheard
  - shared.way-in.7D.mid-chase
