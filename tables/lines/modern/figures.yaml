genre: modern
figure:
  any:
    skinny-brown: Skinny and brown, with a neck bent forward from years of looking at a phone.
    pale-blue: Pale and round, with blue hair growing out brown at the roots.
    tall-dark: Tall and dark-skinned, with a fresh, razor-edged haircut.
    orange-fake:
      text: Orange with fake tan, apart from the gaps between the fingers.
      traits: [vain, striking]
    small-olive: Small and olive-skinned, with a wide grin full of metal braces.
    huge-arms:
      text: Huge in the arms and chest, on legs that have never been to the gym.
      traits: [strong]
    plump-golden: Plump and golden-skinned, with eyebrows drawn on with great precision.
    lanky-freckled: Lanky and freckled, with one earlobe stretched wide enough to see through.
    compact-deep: Compact and deep brown, with a glittery purple hearing aid.
    sturdy-pink: Sturdy and pink, with hair turned faintly green by swimming pools.
    thickset-tanned:
      text: Thickset and tanned, with teeth bought abroad and several shades too white.
      age: adult
      traits: [vain]
    soft-sallow:
      text: Soft and sallow, with shoulders as rounded as an old sofa.
      age: adult
    lean-black:
      text: Lean and black-skinned, with a marathon runner's hollow cheeks.
      age: adult
      traits: [strong]
    sleek-fair:
      text: Sleek and fair, with a forehead that has not moved for some years.
      age: adult
      traits: [vain]
    broad-brown:
      text: Broad and brown, with a tattooed name on the neck half lasered away.
      age: adult
    stout-ruddy:
      text: Stout and ruddy, with one arm tanned from resting on an open car window.
      age: adult
    slim-copper:
      text: Slim and copper-skinned, with a hairline recently replanted in neat rows.
      age: adult
      traits: [vain]
    grey-faced:
      text: Grey-faced from lack of sleep, and blinking at the daylight.
      age: adult
    short-ample:
      text: Short and ample, with a warm, low voice made for late-night radio.
      age: adult
    rangy-dark:
      text: Rangy and dark, on a carbon-fibre leg covered in stickers.
      age: adult
    big-sandy:
      text: Big and sandy, with a rugby player's nose and a surprisingly posh voice.
      age: adult
      traits: [strong]
    neat-tawny:
      text: Neat and tawny, with two deep dents where spectacles usually sit.
      age: adult
    tiny-brisk:
      text: Tiny and brisk, with two new hips and lilac-rinsed hair.
      age: aged
    dark-stately:
      text: Dark and stately, with grey locs and a voice fit to lead a church choir.
      age: aged
    scrawny-lined:
      text: Scrawny and lined, with the last of a punk haircut standing up in white.
      age: aged
      traits: [striking]
    creased-mahogany:
      text: Deeply creased, and tanned the colour of a mahogany sideboard.
      age: aged
    heavy-slow:
      text: Heavy and sleepy-eyed, with forearm tattoos blurred to blue clouds.
      age: aged
    small-brown:
      text: Small and brown, with white hair hennaed a brilliant orange.
      age: aged
      traits: [striking]
    long-papery:
      text: Long and papery, with nicotine-yellow fingers and a laugh that ends in coughing.
      age: aged
      traits: [frail]
    silver-haired:
      text: Silver-haired and supple, with the alarmingly good posture of a yoga teacher.
      age: aged
      traits: [strong]
