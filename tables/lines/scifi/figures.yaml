genre: scifi
figure:
  any:
    long-frail:
      text: Long and frail from a low-gravity childhood, with wrists like broom handles.
      traits: [frail]
    squat-immensely:
      text: Squat and immensely solid, as if built for three times the gravity.
      traits: [strong]
    deep-brown: Deep brown, with a batch number printed neatly behind one ear.
    tanned-sharp: Tanned in a sharp oval where the visor goes, and pale everywhere else.
    small-olive: Small and olive-skinned, with one replacement eye that focuses a moment late.
    faint-green: Has a faint green tinge from eating too much algae.
    faced-dark: Round-faced and dark, with hair cropped to fit a helmet.
    flawless-slightly: Has flawless, made-to-order features that have gone slightly out of fashion.
    wiry-golden: Wiry and golden-skinned, with bare toes as long and clever as fingers.
    huge-chested:
      text: Grew up in thin colony air, and has a barrel chest and a voice that booms indoors.
      traits: [loud]
    burly-black:
      text: Burly and black-skinned, with one newly grown hand as soft as a baby's.
      age: adult
      traits: [strong]
    lean-sallow:
      text: Lean and sallow, with a row of capped sockets up the neck.
      age: adult
    freckled-side:
      text: Freckled down one side only, from sitting too near a porthole.
      age: adult
    handsome-catalogue:
      text: Has a handsome face, chosen from a catalogue. Two other locals have the same one.
      age: adult
    stocky-copper:
      text: Stocky and copper-skinned, on a steel leg that hums going upstairs.
      age: adult
    pink-puffy:
      text: Pink and puffy-faced from long weightlessness, with legs like a wading bird's.
      age: adult
      traits: [frail]
    gaunt-brown:
      text: Gaunt and brown, with eyes left permanently bloodshot by a minute in vacuum.
      age: adult
    plump-smooth:
      text: Plump and smooth, with a tattoo of a fish that swims slowly round the throat.
      age: adult
      traits: [striking]
    tall-ash:
      text: Tall and ash-pale, with fingertips left blue by a bad thaw from cold sleep.
      age: adult
    heavy-jawed:
      text: Heavy-jawed and tawny, with a rebuilt voice box that sounds like a lift announcement.
      age: adult
    broad-ruddy:
      text: Broad and ruddy, with a ring of callus where the helmet seals.
      age: adult
    slight-dark:
      text: Slight and dark, with a pale square on the brow where a company logo was removed.
      age: adult
    tiny-creased:
      text: Tiny and creased, moving inside a whispering frame of support struts.
      age: aged
      traits: [frail]
    face-thirty:
      text: Has a face of thirty, bought at great expense, and a neck of ninety.
      age: aged
      traits: [rich, vain]
    dark-white:
      text: Dark and white-haired, with an artificial heart that can be heard across a quiet room.
      age: aged
    leathery-unfiltered:
      text: Leathery from an unfiltered sun, with a squint that never relaxes.
      age: aged
    stooped-spotted:
      text: Stooped and spotted, with implants so old that every warning light is on.
      age: aged
      traits: [frail]
    bald-amber:
      text: Bald and amber-skinned, assembled over the decades from parts that nearly match.
      age: aged
    thin-wire:
      text: Thin as a wire, with long white hair that stands out as if weightless.
      age: aged
    broad-grizzled:
      text: Broad and grizzled, with the accent of a country now under the sea.
      age: aged
