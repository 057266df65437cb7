genre: fantasy
names:
  # Short, homely and English in sound.
  river-towns:
    she: [Annet, Avice, Bettany, Cissy, Clemmet, Dorcet, Dulcie, Edony, Fennet, Gillet,
          Hawise, Hetty, Ibbet, Jennet, Kezzy, Lettice, Mabbet, Maudlin, Nessy, Odeline,
          Parnel, Quenna, Rosamy, Sibley, Tibby, Ursel, Vinnet, Wilmet, Yedda, Zilla]
    he: [Alban, Barnet, Benno, Colm, Cuddy, Dunstan, Emmet, Fulk, Gammel, Hamo,
         Hob, Ingram, Jankin, Jory, Kenelm, Lambert, Morkin, Noll, Osbert, Perrot,
         Quenton, Rafe, Simkin, Tolly, Udall, Vickery, Wat, Wilkin, Yorrel, Zeb]
    they: [Arley, Bramley, Corrie, Dabney, Ellery, Farley, Hollis, Jessop, Linnet, Merrit,
           Pell, Sedley, Teal, Winslow]
    family: [Ashlock, Applegarth, Bankside, Barleyman, Bream, Cobbold, Coracle, Culvert, Dabchick, Dunnock,
             Eddyman, Elver, Fairwater, Fordham, Gosling, Gudgeon, Hatchway, Hythe, Inchley, Jessamy,
             Jollop, Keelby, Kettlewell, Lockyer, Loach, Maltby, Millrace, Netherby, Oakum, Osier,
             Pickerel, Puddock, Quayle, Reedham, Rudd, Shallows, Sluice, Tench, Towler, Upstone,
             Varley, Weirman, Withy, Yelland, Zouch]
  # Hard consonants and weather.
  northern-holds:
    she: [Aldis, Asvor, Bergit, Brynja, Dagny, Drifa, Eydis, Frosta, Geirny, Gunvor,
          Halla, Hedvar, Ingrun, Jorunn, Katla, Kolfa, Lofna, Magnhild, Nanna, Oddny,
          Ragna, Runa, Signy, Solvei, Torhild, Tova, Ulfrid, Vigdis, Yrsa, Ylva]
    he: [Arnvid, Asmund, Bersi, Brodd, Dagfin, Drang, Eskil, Folkvar, Geir, Gunnvald,
         Hakon, Hrolf, Ingolf, Jorvald, Ketil, Kolbein, Leidolf, Mord, Norvald, Orm,
         Ottar, Randver, Skarn, Steinar, Torvik, Trygg, Ulvar, Vemund, Wulfrik, Yngvar]
    they: [Aud, Birk, Dovri, Eyvin, Frode, Gisli, Hauk, Isk, Kvist, Lund,
           Rusk, Sindre, Torv, Vetter]
    family: [Aldervik, Askholm, Bearwake, Blackfell, Brekka, Coldhearth, Cragmoot, Dalgard, Drumvik, Eidsvold,
             Elkhorn, Farskerry, Fossgard, Galehold, Grimsdal, Hailstone, Holmgar, Icewater, Isfell, Jarnvik,
             Jorstad, Kaldmark, Knarr, Langskar, Longthaw, Moorvik, Myrdal, Nordhagen, Oxgard, Orrvik,
             Pinemark, Quernstone, Ravndal, Rimeholt, Skarsund, Sleetmoor, Stavgard, Tarnholm, Torsdal, Ullsvik,
             Underfell, Vargstad, Whalebone, Wintergarth, Ytterdal]
  # Stately and Latin in sound.
  old-empire:
    she: [Aurexia, Avita, Balbina, Calvia, Corvina, Decima, Domitilla, Eudora, Faustina, Galeria,
          Honoria, Ismena, Jovina, Kalenda, Lucasta, Marcella, Nerva, Numeria, Orbiana, Placida,
          Quintilla, Rufina, Sabella, Severa, Tertia, Ulpia, Verania, Xanthia, Ysidora, Zenaida]
    he: [Ambrus, Aurel, Bassian, Caelus, Crispus, Decian, Drusus, Ennius, Fabrian, Florian,
         Gratian, Hostian, Ignace, Jovian, Kastor, Lepidus, Macrin, Nerian, Opiter, Pertinus,
         Priscan, Quirin, Rufinus, Sulpian, Tacian, Urbanus, Vitus, Volusian, Xantus, Zosimus]
    they: [Auris, Celes, Dexis, Elys, Felis, Ianis, Laurens, Merens, Novis, Pax,
           Quillis, Solenne, Tiris, Vesper]
    family: [Acastor, Aquillon, Belisar, Bruttian, Calvoran, Carbo, Cornix, Dolabel, Duronis, Egnatis,
             Estrevan, Falcrest, Fulvane, Gallicor, Gemellus, Helvian, Hortalis, Icilian, Iluron, Junian,
             Juvenor, Kalvex, Larcian, Lentulo, Mercator, Messalin, Nasica, Novellus, Orestil, Ovidane,
             Palvero, Pulcher, Quadrato, Regillus, Rutilan, Scaevo, Silanor, Tarquel, Trebonis, Ursenna,
             Valcanti, Vetronis, Xerant, Ystrian, Zenodor]
  # Open vowels, with sh, z and r.
  desert-ports:
    she: [Amezza, Azhara, Bahiya, Chesmi, Dalzira, Dunya, Eshara, Farizel, Ghaliya, Hazmi,
          Ilzara, Imzeh, Jumana, Kezira, Lazuli, Mahzi, Marjaneh, Nashira, Ozmeh, Parizad,
          Qadira, Rukhsa, Sahmi, Shiraza, Tazmin, Umaya, Vashti, Warza, Yazmeh, Zuleh]
    he: [Adzar, Ashkan, Bazim, Behrad, Chazim, Darzan, Ezmir, Farrokh, Ghazan, Hormaz,
         Idrash, Jahan, Kazrim, Khoresh, Lahzar, Mazdak, Mirzo, Nazhir, Omrazi, Pashan,
         Qasim, Rostaz, Shahan, Sahrez, Tamraz, Uzair, Vahram, Wahzir, Yazdan, Zubin]
    they: [Azmi, Bahar, Dezh, Ehsa, Firuz, Isha, Jazi, Kiyan, Mehr, Nuri,
           Roshan, Shams, Tali, Zohar]
    family: [Abrazi, Almazar, Bandari, Bezhani, Chalazar, Cinnabar, Darabesh, Dhowani, Elzarin, Esfar,
             Falazi, Fenjani, Ghazari, Gulmesh, Harazan, Hezari, Imbarak, Izmani, Jalazar, Jezzari,
             Kahrami, Khamsin, Lazhari, Limazi, Marzaban, Mokhara, Nakhoda, Nazarim, Omrani, Ozmari,
             Pardash, Qalazi, Qamari, Rahzani, Rumesh, Safrani, Shamal, Tamarisk, Turazi, Ushkari,
             Vazhari, Wadizar, Xebec, Yashmar, Zafrani]
  # Soft and lilting, with family names from the forest floor.
  deep-woods:
    she: [Aelith, Anwen, Briallen, Celyn, Cerith, Delyth, Eirlys, Elowen, Ferelith, Gwenlis,
          Hafwen, Iseth, Iolith, Jennow, Kerensa, Linwen, Lowenna, Meriel, Morwith, Nerys,
          Olwen, Perwen, Quillow, Rhoswen, Sulwen, Tegwen, Uneth, Vellith, Wenna, Ysolwen]
    he: [Aldwyn, Arthen, Berwyn, Brannoc, Cadoc, Cenwyn, Derwen, Elidan, Emlyn, Faelan,
         Gethin, Gorran, Hedrek, Idwal, Jowan, Kenver, Lorcan, Madoc, Merrow, Nevyn,
         Orwin, Petroc, Quennoc, Ruan, Selwyn, Talan, Ulwyn, Veryan, Wystan, Yestin]
    they: [Aspen, Bryn, Cael, Eilian, Fenn, Heulyn, Ilex, Larch, Mallow, Ninian,
           Rowan, Sorrel, Tansel, Zennor]
    family: [Acornley, Aldershade, Birchwhistle, Brackenhollow, Burdock, Catkin, Coppice, Deerleap, Dewfall, Elderbough,
             Elmhollow, Fernwhistle, Foxglove, Gallwood, Greenwend, Harebell, Hazelwend, Inkcap, Ivyshaw, Jayshaw,
             Juniper, Kingcup, Knotwood, Larkspur, Lichen, Mistlebough, Mossgrave, Nettlebed, Nightjar, Oakapple,
             Owlhollow, Pignut, Pollard, Quickbeech, Rookshaw, Rootwell, Sloe, Spinney, Teasel, Thornwend,
             Underbough, Vetch, Woodruff, Wychelm, Yewshade]
