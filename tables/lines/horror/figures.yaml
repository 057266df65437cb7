genre: horror
figure:
  any:
    tallow: Long and pale as a church candle, with a wick of black hair.
    listening: Slight and brown, with the head always tilted towards the floor above.
    wide-pupils: Has a soft, round face and pupils that stay wide in any light.
    brilliantine: Dark and narrow, with hair oiled flat as a gramophone record.
    apple-cheeks: Sturdy and apple-cheeked, and looks indecently well beside the neighbours.
    sickroom-voice: Big and raw-boned, with a voice pitched for a sickroom.
    fever-crop: Thin and olive-skinned, with hair just growing back after a fever.
    stone-angel: Has the smooth, mild, slightly chipped face of a cemetery angel.
    chilblains: Small and sandy, with chilblained fingers and breath that shows indoors.
    film-eyes: Deep brown and willowy, with the huge, shadowed eyes of a film star.
    tin-cheek: {text: "Upright and fair, with one cheek of painted tin, very well matched.", age: adult}
    gas-whisper: {text: "Broad and dark-skinned, with a voice left a whisper by gas in the war.", age: adult}
    pince-nez: {text: "Plump and sallow, with two red dents on the bridge of the nose.", age: adult}
    coal-scars: {text: "Short and thick-shouldered, with blue specks of coal under the skin.", age: adult}
    bought-teeth: {text: "Lantern-jawed, with a set of shop teeth that click ahead of each word.", age: adult}
    white-side: {text: "Tawny and trim. The hair is white on the side that faces the bedroom door.", age: adult}
    nicotine: {text: "Lean and stooped, with two fingers smoked the colour of a kipper.", age: adult}
    waxwork: {text: "Pink, glossy and motionless, like a waxwork of someone more famous.", age: adult}
    shingled: {text: "Tall and copper-brown, with sharply cropped hair and a long, cold-looking neck.", age: adult}
    bloodhound: {text: "Heavy and slow, with a bloodhound's red-rimmed, sorrowful eyes.", age: adult}
    organ-voice: {text: "Stout and very dark, with a voice that sets the gas mantles buzzing.", age: adult}
    old-portrait: {text: "Has hooded eyes and a long lip, straight out of a smoke-darkened portrait.", age: adult}
    lamplit-ears: {text: "So old and fine-skinned that lamplight comes through the ears.", age: aged}
    yew-root: {text: "Brown and twisted as a yew root, and about as easy to shift.", age: aged}
    child-voice: {text: "Tiny and deeply wrinkled, with the clear voice of a child of seven.", age: aged}
    milk-eye: {text: "Towering and gaunt, with one milky eye that follows things the other doesn't.", age: aged}
    cobweb-hair: {text: "Round and powdery, under a drift of hair like thistledown.", age: aged}
    own-teeth: {text: "Shrunken and dark, with a full set of strong, white, youthful teeth.", age: aged}
    boot-black: {text: "Past eighty and finely cracked all over, like old china, with hair dyed boot black.", age: aged}
    stair-creak: {text: "Vast and silver-haired, with knees that creak like someone on the stairs.", age: aged}
