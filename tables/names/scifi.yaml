genre: scifi
names:
  # Short enough to shout down a corridor, with family names off the parts list.
  freighter-born:
    she: [Anka, Bex, Brix, Cass, Dessa, Edda, Fenna, Gilly, Hanne, Ilse,
          Izzy, Jinny, Joss, Kip, Lark, Lotta, Mab, Minna, Nix, Oona,
          Pia, Quill, Rikki, Sal, Tam, Uli, Vonn, Willa, Yara, Zuzu]
    he: [Abe, Arlo, Bram, Buck, Cobb, Dov, Duff, Eck, Finch, Flint,
         Gus, Hutch, Ivo, Jed, Jonty, Kurt, Lem, Mungo, Nils, Ozzie,
         Pike, Quade, Rudy, Sten, Tolly, Upton, Vic, Wick, Yuri, Zeke]
    they: [Axle, Blip, Chay, Dash, Echo, Fitz, Jory, Lux, Moth, Rue,
           Scout, Trey]
    family: [Airey, Anchor, Ballast, Bilge, Bracket, Capstan, Cleat, Cotter, Davit, Derrick,
             Dunnage, Earthing, Ferrule, Flange, Gantry, Gimbal, Grommet, Halyard, Hasp, Hopper,
             Idler, Ingot, Jackstay, Jigger, Keelson, Kingpin, Lanyard, Longhaul, Mandrel, Mizzen,
             Nacelle, Newel, Outrigger, Pinion, Plimsoll, Quoin, Ratchet, Shackle, Spindle, Tappet,
             Trunnion, Upshaft, Vane, Windlass, Yardarm]
  # Smooth, expensive and chosen with a career in mind.
  company-towers:
    she: [Adrienne, Aurelie, Beatrice, Calista, Celeste, Delphine, Elodie, Evadne, Fabienne, Giselle,
          Honora, Imogen, Isaude, Jacinta, Katrine, Leonie, Lucasta, Marielle, Nerissa, Octavia,
          Ottilie, Perpetua, Rosalind, Sabine, Seraphine, Theodora, Ursuline, Valerie, Xanthe, Yvaine]
    he: [Alaric, Anselm, Bastien, Benedict, Cassius, Cyprian, Dorian, Edmund, Evander, Florian,
         Gervase, Hadrian, Horatio, Ignatius, Jerome, Justinian, Lucan, Lysander, Maxim, Norbert,
         Orson, Peregrine, Quentin, Roderick, Severin, Tancred, Urban, Valentin, Wystan, Xavier]
    they: [Auden, Blaise, Carlyle, Darcy, Emery, Hilary, Laurel, Merritt, Perrin, Sinclair,
           Tarquil, Vesper]
    family: [Aldercott, Ashgrove, Beaumaris, Belcourt, Carradon, Chastain, Corvane, Delacourt, Dunmore, Ellingham,
             Everard, Fairlie, Fontenay, Galbraith, Glanville, Harcourt, Hexley, Illingworth, Ivory, Jardine,
             Jessamine, Kestrel, Kingsmere, Lascelles, Lockridge, Marchant, Montrose, Navarre, Northcote, Ormond,
             Overton, Penhallow, Prescott, Quennell, Ravenel, Rochefort, Sallis, Strand, Thorncroft, Tremaine,
             Underhay, Valcourt, Verrey, Whitlock, Yarborough]
  # Settlers name children for what they miss or hope for, and families for where they landed.
  homesteads:
    she: [April, Autumn, Blossom, Bounty, Charity, Clover, Daisy, Dawn, Earnesta, Fern,
          Gladness, Hazel, Honey, Iris, Juniper, Kindly, Lilac, Meadow, Mercy, Nutmeg,
          Olive, Patience, Plenty, Rosemary, Sorrel, Tansy, Unity, Verity, Willow, Zinnia]
    he: [Acre, Alder, Barley, Birch, Cedar, Clement, Drover, Elm, Endeavour, Forrest,
         Furrow, Garner, Granite, Hawthorn, Heath, Increase, Justice, Kernel, Linden, Millet,
         Noble, Oakley, Prosper, Ridge, Steadfast, Thrift, Upright, Valiant, Walnut, Yarrow]
    they: [Aspen, Brook, Cloud, Drizzle, Ember, Harvest, Marsh, Rain, Sage, Summit,
           Teasel, Wren]
    family: [Afterfall, Ashplain, Bitterwell, Blueclay, Coldfurrow, Craterside, Deepbore, Dryfork, Eastdome, Evenlight,
             Farfield, Firstdown, Glasshouse, Goodair, Halfway, Hardpan, Highwater, Icecutter, Ironsand, Journeyend,
             Kilnside, Lastwagon, Longnight, Lowsun, Midcrater, Moonset, Newground, Northfence, Oldcamp, Overhill,
             Pumphouse, Quarryhead, Rainmaker, Redgrass, Saltflat, Seedbank, Stillwind, Thinsoil, Twomoons, Upriver,
             Valleyfoot, Wellfound, Windbreak, Yellowsky, Yondermost]
  # Open vowels, from the crowded stations where a dozen old languages met.
  ring-cities:
    she: [Adaeze, Amaya, Binta, Chiyo, Damini, Eshe, Farida, Gemala, Haruka, Imani,
          Indira, Jamila, Kavita, Kioni, Lalita, Malaika, Meilin, Nalani, Noriko, Oriana,
          Parisa, Rehema, Sakina, Shirin, Tamiko, Umeko, Vimala, Wanjiru, Yumna, Zahara]
    he: [Akio, Anwar, Baraka, Chandu, Daisuke, Dayo, Emeka, Faraji, Goro, Hamisi,
         Hiroto, Ismail, Jabari, Jiro, Kenzo, Kwasi, Lemba, Makoa, Minho, Naveen,
         Obasi, Pranav, Rafiq, Sefu, Sunil, Tendai, Umaru, Vikram, Yusuf, Zuberi]
    they: [Ayumu, Bayani, Chike, Dakarai, Enzi, Hinata, Kiran, Lani, Nuru, Sora,
           Tumelo, Yoshimi]
    family: [Abara, Akande, Amano, Bandara, Boateng, Chandani, Chikore, Dalisay, Diallo, Ekwe,
             Endo, Fofana, Fujino, Gamage, Gunawan, Hamada, Hoshino, Ibekwe, Iwata, Jalloh,
             Jayakody, Kamau, Kurosu, Lakhani, Lungu, Mahoro, Mizuno, Nakato, Ndlovu, Odera,
             Okuda, Pillai, Purnomo, Quansah, Rahimi, Ranatu, Santoso, Sesay, Takeda, Tembo,
             Uchida, Venkat, Wijaya, Yamane, Zawadi]
  # Northern and Baltic in sound, from the mines under the ice.
  ice-moons:
    she: [Aino, Asta, Birute, Dagmar, Daina, Eevi, Elska, Freydis, Galina, Helmi,
          Ieva, Inkeri, Jelena, Kaisa, Katya, Liisa, Lumi, Marit, Mirka, Nadja,
          Oksana, Pirkko, Ruta, Saule, Sigrid, Tuuli, Ulrika, Vilma, Yelva, Zoya]
    he: [Aksel, Antero, Bogdan, Casimir, Dmitri, Eero, Egil, Fyodor, Gregor, Heikki,
         Ilmar, Jarmo, Juris, Kalev, Kostya, Lauri, Matvei, Mikko, Nikolai, Olavi,
         Osip, Pekka, Radim, Stellan, Taavi, Torsten, Urmas, Valdis, Yakov, Zoran]
    they: [Aamu, Esko, Halla, Ilkka, Jousi, Kuura, Misha, Nietos, Paju, Sasha,
           Tuisku, Valo]
    family: [Aalto, Arkhip, Balodis, Berzin, Chernik, Dahlgren, Drozd, Engstrom, Eskola, Falk,
             Frostad, Grinko, Gulbis, Halonen, Holmberg, Ilves, Isakson, Jarvi, Jurgen, Kallas,
             Korhonen, Kruus, Lepik, Lindqvist, Mertens, Moroz, Niemi, Nordvik, Ojala, Ozols,
             Pakkanen, Petrenko, Rautio, Rebane, Salmi, Sokol, Talvik, Toivonen, Ulvang, Urbonas,
             Vasko, Virtanen, Wexel, Yurchak, Zima]
