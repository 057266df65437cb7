genre: horror
figure:
  any:
    tallow: Long and pale as a church candle, with a wick of black hair.
    listening: Slight and brown, with the head always tilted, as if listening to the room upstairs.
    wide-pupils: Has a soft, round face and pupils that stay wide in any light.
    brilliantine: Dark and narrow, with hair oiled flat as a gramophone record.
    apple-cheeks:
      text: Sturdy and apple-cheeked, and looks indecently well beside the neighbours.
      traits: [strong]
    sickroom-voice:
      text: Big and raw-boned, with a voice pitched for a sickroom.
      traits: [quiet]
    fever-crop:
      text: Thin and olive-skinned, with hair just growing back after a fever.
      traits: [frail]
    stone-angel: Has a face as smooth, mild and blank as a cemetery angel's.
    chilblains: Small and sandy, with chilblained fingers and breath that shows indoors.
    film-eyes:
      text: Deep brown and willowy, with the huge, shadowed eyes of a film star.
      traits: [striking]
    tin-cheek: {text: "Upright and fair, with one cheek of painted tin, very well matched.", age: adult, traits: [striking]}
    gas-whisper: {text: "Broad and dark-skinned, with a voice that poison gas has reduced to a whisper.", age: adult, traits: [quiet]}
    pince-nez: {text: "Plump and sallow, with two red dents on the bridge of the nose.", age: adult}
    coal-scars: {text: "Short and thick-shouldered, with blue specks of coal under the skin.", age: adult, traits: [strong]}
    bought-teeth: {text: "Lantern-jawed, with a set of shop teeth that click ahead of each word.", age: adult}
    white-side: {text: "Tawny and trim, with hair that went white down one side in a single night.", age: adult, traits: [striking]}
    nicotine: {text: "Lean and stooped, with two fingers smoked the colour of a kipper.", age: adult}
    waxwork: {text: "Pink, glossy and motionless, like a waxwork of someone more famous.", age: adult}
    shingled: {text: "Tall and copper-brown, with sharply cropped hair and a long, cold-looking neck.", age: adult}
    bloodhound: {text: "Heavy and slow, with a bloodhound's red-rimmed, sorrowful eyes.", age: adult}
    organ-voice: {text: "Stout and very dark, with a voice that sets the gas mantles buzzing.", age: adult, traits: [loud]}
    old-portrait: {text: "Has hooded eyes and a long lip, straight out of a smoke-darkened portrait.", age: adult}
    lamplit-ears: {text: "So old and fine-skinned that lamplight comes through the ears.", age: aged, traits: [frail]}
    yew-root: {text: "Brown and twisted as a yew root, and about as easy to shift.", age: aged}
    child-voice: {text: "Tiny and deeply wrinkled, with the clear voice of a child of seven.", age: aged}
    milk-eye: {text: "Towering and gaunt, with one milky eye that follows things the other doesn't.", age: aged, traits: [striking]}
    cobweb-hair: {text: "Round and powdery, under a drift of hair as fine as thistledown.", age: aged}
    own-teeth: {text: "Shrunken and dark, with a full set of strong, white, youthful teeth.", age: aged}
    boot-black: {text: "Past eighty and finely lined all over, like old china, with hair dyed boot black.", age: aged}
    stair-creak: {text: "Vast and silver-haired, with knees that creak like someone on the stairs.", age: aged}
