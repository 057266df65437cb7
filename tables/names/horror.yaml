genre: horror
names:
  # Chapel names and field names, from villages at the end of the road.
  back-parishes:
    she: [Abigail, Annis, Bathsheba, Charity, Comfort, Damaris, Dorcas, Eunice, Faith, Gertie,
          Hannah, Hepzibah, Ivy, Jemima, Kerith, Leah, Lydia, Martha, Mercy, Naomi,
          Olive, Patience, Phoebe, Rhoda, Selah, Tabitha, Thirza, Unity, Verity, Zillah]
    he: [Abner, Amos, Barnabas, Caleb, Daniel, Eli, Enoch, Ephraim, Frank, Gideon,
         Hiram, Hosea, Isaac, Jabez, Jethro, Job, Kit, Levi, Luke, Micah,
         Nathan, Obadiah, Peter, Reuben, Saul, Silas, Tobias, Uriah, Walter, Zachary]
    they: [Ash, Brook, Clem, Dale, Emery, Fern, Hollis, Jem, Lark, Noel,
           Perrin, Wren]
    family: [Allard, Awdry, Blackmore, Bunce, Burdock, Catchpole, Chaffey, Cropper, Dimmock, Dowsett,
             Eames, Elphick, Fallow, Frogley, Gedge, Goodchild, Hayward, Hobday, Huckle, Inskip,
             Jupp, Keeble, Kitchin, Larkham, Loveday, Meakin, Mudge, Nettles, Noakes, Oddy,
             Peachey, Pocock, Quantrill, Rackham, Rudge, Sparrow, Stubbs, Thrower, Tuckwell, Underhay,
             Verrall, Weekes, Woolnough, Yarrow, Yeo]
  # Names handed down with the portraits and the debts.
  old-houses:
    she: [Adelaide, Araminta, Beatrice, Blanche, Cecily, Cordelia, Daphne, Drusilla, Eleanor, Evangeline,
          Felicity, Georgiana, Henrietta, Honoria, Imogen, Isolde, Jocasta, Katharine, Leonora, Lucasta,
          Marguerite, Millicent, Nerissa, Octavia, Philippa, Rosamund, Sybil, Theodora, Ursula, Violet]
    he: [Algernon, Ambrose, Basil, Bevis, Crispin, Cuthbert, Digby, Edmund, Everard, Felix,
         Gervase, Giles, Horatio, Hugo, Ivor, Jasper, Kenelm, Lionel, Lucian, Marmaduke,
         Montague, Neville, Osbert, Peregrine, Quentin, Rupert, Septimus, Tristram, Vernon, Wystan]
    they: [Aubrey, Beverley, Courtney, Darcy, Esme, Fabian, Hilary, Jocelyn, Kingsley, Meredith,
           Sacha, Valentine]
    family: [Ancaster, Arundel, Bellasis, Brandreth, Carbury, Chetwynd, Coverdale, Dacre, Delamere, Egerton,
             Erskine, Fairlie, Fanshawe, Fortescue, Gascoyne, Greville, Harcourt, Hazelrigg, Ingleby, Iveson,
             Jerningham, Kenyon, Knatchbull, Lascelles, Lovibond, Mallory, Mordaunt, Norreys, Nugent, Orlebar,
             Ormerod, Paget, Pomeroy, Quennell, Ravenhill, Roydon, Sackville, Strickland, Tempest, Thorold,
             Umfreville, Vane, Vavasour, Wraxall, Yelverton]
  # Terraces, offices and lodging houses.
  lamplit-streets:
    she: [Ada, Alma, Beryl, Clara, Connie, Doris, Edith, Elsie, Flossie, Gladys,
          Grace, Hilda, Ina, Irene, Joyce, Kathleen, Lilian, Lottie, Mabel, Myrtle,
          Nellie, Norah, Opal, Pearl, Queenie, Ruby, Stella, Thelma, Vera, Winnie]
    he: [Albert, Alf, Arthur, Bernard, Clifford, Cyril, Donald, Edgar, Ernest, Fred,
         George, Gilbert, Harold, Horace, Irving, Jack, Kenneth, Leonard, Lewis, Maurice,
         Morton, Norman, Oswald, Percy, Ralph, Reggie, Stanley, Thomas, Victor, Wilfred]
    they: [Billie, Bunny, Charlie, Dusty, Fizz, Gus, Leslie, Mickey, Pat, Ray,
           Sidney, Teddy]
    family: [Abbott, Allsop, Baines, Bickley, Brimble, Cattermole, Clegg, Crouch, Dobbs, Duckett,
             Eastlake, Ewbank, Fitch, Furlong, Garside, Gimlet, Grubb, Haddow, Hipkiss, Ibbotson,
             Ince, Jellicott, Judd, Kemp, Knapp, Latchford, Lumley, Mabbutt, Mullins, Newbold,
             Nuttall, Ogden, Orchard, Pinner, Prout, Quick, Ridout, Rumbold, Scrivens, Spurling,
             Tibbs, Tranter, Upjohn, Vokes, Wimbush]
  # Scots, Irish, Welsh and Cornish names, met with on any quay.
  fog-ports:
    she: [Ailsa, Bridie, Bronwen, Carys, Catriona, Deirdre, Dilys, Effie, Elspeth, Fenella,
          Flora, Greer, Gwen, Ishbel, Isla, Jenifry, Kerensa, Kirsty, Lowenna, Maeve,
          Morag, Morwenna, Nuala, Olwen, Oona, Peggy, Rhona, Senara, Tamsin, Wilma]
    he: [Alastair, Angus, Brendan, Callum, Conal, Denzil, Dougal, Emrys, Ewan, Fergus,
         Finbar, Gethin, Gregor, Hamish, Huw, Iain, Idris, Jago, Keir, Lachlan,
         Malachy, Murdo, Niall, Orrin, Padraig, Rory, Struan, Torquil, Ultan, Wallace]
    they: [Arran, Blair, Corrie, Dara, Ennis, Glyn, Kerry, Lindsay, Merryn, Quinn,
           Rowan, Tierney]
    family: [Angove, Baird, Beddoes, Bolitho, Carlyon, Costigan, Cromarty, Devlin, Drever, Esslemont,
             Eynon, Farquhar, Flett, Galbraith, Gwynne, Hanratty, Hocking, Imrie, Isbister, Jardine,
             Jelbert, Kermode, Kinsella, Laidlaw, Lanyon, Maddock, Moffat, Mulcahy, Nance, Nesbit,
             Ogilvie, Opie, Penhale, Probert, Quigley, Rafferty, Roskilly, Scollay, Sweeney, Tregear,
             Tulloch, Urquhart, Vosper, Wishart, Yule]
  # Travellers and exiles from the forests and university towns of the Continent.
  over-the-water:
    she: [Agata, Anneke, Berthe, Bozena, Celestine, Dagmar, Eliska, Elke, Franziska, Gisela,
          Hedwig, Ilona, Irmgard, Jolana, Katalin, Liesel, Ludmila, Magda, Mirela, Nadia,
          Odile, Ottilie, Piroska, Renata, Solange, Tereza, Ulrike, Valeska, Wanda, Zofia]
    he: [Anton, Aurel, Benedek, Bruno, Casimir, Dieter, Dragan, Emil, Etienne, Ferenc,
         Gaston, Gustav, Henrik, Ignaz, Janos, Kaspar, Konrad, Laszlo, Lothar, Matthias,
         Milos, Nikolai, Otto, Pavel, Radu, Stefan, Tibor, Ulf, Viggo, Zoltan]
    they: [Andrea, Camille, Claude, Dominique, Fritzi, Ilya, Jules, Luca, Misha, Remy,
           Toni, Vanya]
    family: [Auer, Aumont, Balint, Brauer, Cerny, Corbeau, Dorn, Dufresne, Eckhart, Engel,
             Falk, Fekete, Gallo, Gruber, Halasz, Hartmann, Imhof, Ionescu, Janda, Jorgens,
             Kessler, Kovar, Lenoir, Lindqvist, Marek, Moulin, Nemeth, Novak, Oberlin, Ostrow,
             Petrak, Pruvost, Rehn, Rusu, Sandor, Stroh, Thibault, Toller, Ullman, Varga,
             Vogel, Weiss, Wolski, Zeller, Zima]
