cards:
  RJ:
    name: The World
    pips: 15
    facets: [All]
    text: "The whole wide world opens up, and something in it comes to an end."
    npc:
      archetype: Dragon
      persona: Burden
      core: Yonder
      hitch: Awe
      text: "This mighty, far-travelled being sits on a hoard and knows every piece."
    beat: weft
    embodiment: pulled
    form: lore
    significator:
      plot: "A great saga sprawls across many lands and generations."
      side: "They have been everywhere, and know more than anyone expects."
      character: "This person has done it all and has nothing left to prove."
      scene: "Whatever is at stake turns out to be far bigger than anyone thought."
    readings:
      hook: {label: "Wildcard", text: "The heroes wake somewhere bizarre, with no idea how they got there."}
      aspect: {label: "Hitches", text: "Whoever last got the party into trouble."}
      gain: {label: "Add Alternate", text: "A hero discovers another self, living another life."}
      fray: {label: "Wilderness Encounter", text: "A horde appears in open country, and running may be wisest."}
      snag: {label: "Double Trouble", text: "A second crisis breaks out in the middle of the first."}
      sweeping: {label: "Exologue", text: "The story rests for a while in a hero's other life."}
      history: {label: "World", text: "An upheaval that shook the whole world brought this about."}
      situation: {label: "Completion", text: "The change cannot be stopped now, only lived through."}
      solution: {label: "Finish", text: "Go back and finish what was started."}
      obstacle: {label: "Destructive", text: "A trap gives one brief warning, then destroys the whole place."}
      about: {label: "Hidden Influences", text: "The heroes glimpse the hidden power that has been steering events."}
      info: {label: "Narrator's Choice", text: "It is whatever the narrator most wants the heroes to know."}
      vector: {label: "Mystical", text: "It arrives in a vision or a fortune-telling."}
      alternate: {label: "Quest", text: "The rest can only be learned by making an expedition."}
      detail: {label: "Wild", text: "It comes as a wild tangle of truth and rumour."}
      stage: {label: "Maelstrom", text: "Everything here is whirling, crashing chaos."}
      fight: {label: "Insult Tennis", text: "Insults are the weapons here, and a good one can kill."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "12"
      spread: "Map-Geography"
      stakes: "Blended Low-Soul"
      test: "Luck (Liberty)"
      obstacles: "3 Obstacles per Non-Court Stage, 4 per Court Stage"
      action: "Anything"
  BJ:
    name: The Beyond
    pips: 15
    facets: [All]
    text: "Something from outside reality is pressing in."
    npc:
      archetype: Undead
      persona: Quiet
      core: Rook
      hitch: Fury
      text: "This person has died, and has not let that be the end."
    beat: warp
    embodiment: external
    form: failure
    significator:
      plot: "Something utterly alien gets loose in the world."
      side: "They have been touched by somewhere else, and may no longer be human."
      character: "This stranger is baffled by the most ordinary things."
      scene: "The usual rules fail, and a larger story breaks in."
    readings:
      hook: {label: "Wildcard", text: "Something impossible happens, and the heroes are standing in the wreckage."}
      aspect: {label: "Hitches", text: "Whoever can never refuse a dare."}
      gain: {label: "Add Alternate", text: "A hero gains a second self from some other reality."}
      fray: {label: "Wandering Monster", text: "Something dangerous wanders in by pure chance."}
      snag: {label: "Triple Threat", text: "A fresh challenge and a fresh complication arrive together."}
      sweeping: {label: "Interlogue", text: "The story cuts away to show what other people are doing."}
      history: {label: "Supernatural", text: "Unearthly powers had a hand in this from the start."}
      situation: {label: "Unlimited", text: "The threat seems limitless, and nothing that exists is safe."}
      solution: {label: "Outside", text: "Help must come from a stranger, another place or another time."}
      obstacle: {label: "Incursion", text: "A rift has opened across the way, and things are coming through."}
      about: {label: "Magical or Divine Influences", text: "The heroes learn what gods and magicians make of all this."}
      info: {label: "Player Decides", text: "The players choose one burning question, and get a true answer."}
      vector: {label: "Direct", text: "Somebody simply says it, as a boast or a confession."}
      alternate: {label: "Story", text: "The whole story appears in miniature, for anyone who notices."}
      detail: {label: "Haphazard", text: "Facts and falsehoods arrive jumbled, yet oddly fit together."}
      stage: {label: "Dead Space", text: "The way leads through an emptiness where nobody ever goes."}
      fight: {label: "Wave after Wave", text: "Attackers keep coming, and each wave is worse than the last."}
    ordeal:
      type: "Opposed Ordeal"
      stages: "12"
      spread: "Map-Geography"
      stakes: "Blended Low-Paradoxical"
      test: "Beyond (Yonder)"
      obstacles: "None"
      action: "None"
