genre: modern
names:
  # Names from any English register of the last eighty years.
  english:
    she: [Abigail, Alison, Beth, Bridget, Carol, Chloe, Debbie, Eleanor, Fiona, Gemma,
          Hannah, Heather, Imogen, Jackie, Joanne, Katie, Lauren, Lorraine, Maureen, Melanie,
          Natalie, Olivia, Pauline, Phoebe, Rachel, Sophie, Tracy, Ursula, Wendy, Zoe]
    he: [Adam, Alfie, Barry, Ben, Colin, Craig, Darren, Dominic, Edward, Frank,
         Gavin, Graham, Howard, Ian, Jason, Jeremy, Keith, Lewis, Martin, Nathan,
         Nigel, Oscar, Philip, Roger, Simon, Stuart, Trevor, Vincent, Wayne, Zach]
    they: [Alex, Billie, Charlie, Drew, Georgie, Harley, Jamie, Kit, Lindsay, Robin,
           Sam, Toni]
    family: [Ackroyd, Appleby, Bagshaw, Birtles, Broadbent, Catchpole, Cropper, Dawes, Duckworth, Eastman,
             Entwistle, Farrow, Fothergill, Garside, Goodchild, Hebden, Hollins, Ibbotson, Inskip, Jessop,
             Jowett, Kemble, Kitching, Lambourne, Lofthouse, Mellor, Mossop, Naylor, Nuttall, Oddie,
             Openshaw, Pickering, Pruett, Quarmby, Ramsden, Rudge, Shipley, Stott, Thackray, Tibbs,
             Unwin, Verrall, Whitlow, Woolley, Yardley]
  # Scottish, Irish and Welsh, in the spellings that read as they sound.
  scots-irish-welsh:
    she: [Ailsa, Bethan, Bronwen, Carys, Catriona, Deirdre, Elspeth, Enid, Ffion, Glenys,
          Gwen, Ishbel, Isla, Jean, Kathleen, Kirsty, Lowri, Maeve, Morag, Nerys,
          Nuala, Orla, Peggy, Rhona, Roisin, Sheena, Tegan, Una, Vaila, Winifred]
    he: [Alasdair, Angus, Brendan, Bryn, Callum, Cormac, Declan, Dougal, Emlyn, Ewan,
         Fergus, Fraser, Gethin, Hamish, Huw, Ivor, Jock, Kieran, Lachlan, Lorcan,
         Malachy, Murdo, Niall, Owain, Padraig, Rhodri, Ronan, Struan, Tavish, Wallace]
    they: [Afton, Blair, Casey, Darby, Ellis, Flynn, Kerry, Logan, Morgan, Quinn,
           Reese, Shay]
    family: [Abernethy, Anwyl, Bevan, Brophy, Buchan, Cassidy, Costigan, Dempsey, Devlin, Drummond,
             Elphinstone, Eynon, Fallon, Finnegan, Gilchrist, Griffiths, Hanratty, Hopkin, Innes, Irvine,
             Jenkins, Joyce, Kavanagh, Kinnear, Laidlaw, Llewellyn, Madigan, McBride, Moffat, Nairn,
             Nolan, O'Rourke, Ogilvie, Powell, Probert, Quigley, Rafferty, Rennie, Scanlon, Strachan,
             Tierney, Tulloch, Urquhart, Vaughan, Wishart]
  # Families with roots in India.
  south-asian:
    she: [Aarti, Anjali, Bhavna, Chitra, Deepa, Divya, Esha, Falguni, Geeta, Hema,
          Ishani, Jaya, Jyoti, Kalpana, Kavita, Lakshmi, Madhuri, Meena, Nisha, Padma,
          Pooja, Radhika, Rupal, Shreya, Sunita, Tanvi, Urmila, Vidya, Yamini, Zarna]
    he: [Ajay, Anil, Bharat, Chetan, Deven, Dinesh, Eshwar, Gaurav, Girish, Hemant,
         Hitesh, Inder, Jatin, Kartik, Kunal, Lalit, Manoj, Mihir, Nikhil, Omkar,
         Pankaj, Pranav, Rajesh, Rohit, Sanjay, Suraj, Tarun, Uday, Vivek, Yash]
    they: [Amrit, Arya, Chandra, Gurpreet, Harjit, Indu, Jasbir, Kamal, Mandeep, Navjot,
           Santosh, Tej]
    family: [Acharya, Ahuja, Bakshi, Bhatt, Chauhan, Chopra, Dalal, Desai, Dhillon, Dutta,
             Gill, Gokhale, Grewal, Hegde, Hooda, Iyer, Jadhav, Joshi, Kapadia, Khanna,
             Kulkarni, Lakhani, Luthra, Malhotra, Mehta, Mistry, Nagra, Naidu, Oberoi, Oza,
             Pandya, Parekh, Pillai, Raval, Reddy, Sandhu, Sethi, Solanki, Thakkar, Trivedi,
             Uppal, Varma, Vyas, Walia, Yadav]
  # Families with roots in Nigeria and Ghana.
  west-african:
    she: [Abena, Adaeze, Bisi, Blessing, Chioma, Comfort, Dorcas, Efua, Esi, Folake,
          Funmi, Gifty, Hauwa, Ifeoma, Jumoke, Kikelomo, Lolade, Mercy, Morenike, Ngozi,
          Nkechi, Obiageli, Patience, Ronke, Serwa, Simisola, Titi, Uloma, Yetunde, Zainab]
    he: [Akin, Azubike, Babajide, Bankole, Chinedu, Dapo, Dele, Ekow, Emeka, Festus,
         Fiifi, Godwin, Ikenna, Jide, Kayode, Kojo, Kwabena, Lanre, Moses, Nnamdi,
         Obinna, Olumide, Paapa, Rotimi, Segun, Solomon, Tunde, Ugo, Wole, Yaw]
    they: [Ayo, Chidi, Damilola, Ebere, Ife, Kelechi, Mawuli, Nana, Sena, Temi,
           Uche, Yinka]
    family: [Abiodun, Acheampong, Adeyemi, Afolabi, Amoah, Appiah, Balogun, Bello, Boakye, Chukwu,
             Coker, Danquah, Darko, Dosunmu, Ekwueme, Eze, Fashola, Frimpong, Gyamfi, Hammond,
             Ibekwe, Idowu, Igwe, Jegede, Kalu, Koomson, Lamptey, Lawal, Madu, Mensah,
             Nkansah, Nwosu, Obeng, Odukoya, Okafor, Osei, Owusu, Popoola, Quaye, Sarpong,
             Sowande, Tetteh, Udoh, Williams, Yeboah]
  # Polish, Czech and their neighbours, with family names that suit any gender.
  central-european:
    she: [Agata, Aneta, Basia, Beata, Celina, Danuta, Dorota, Edyta, Ewelina, Felicja,
          Gosia, Halina, Irena, Iwona, Jolanta, Justyna, Kamila, Kinga, Lenka, Ludmila,
          Magda, Monika, Nikola, Olga, Petra, Renata, Sabina, Tereza, Veronika, Zofia]
    he: [Andrej, Artur, Bartek, Bohdan, Cyril, Damian, Dusan, Emil, Filip, Gustav,
         Henryk, Ignacy, Jakub, Janek, Kacper, Konrad, Leszek, Lukas, Marek, Milos,
         Norbert, Otakar, Pavel, Radek, Stefan, Szymon, Tomas, Viktor, Witold, Zdenek]
    they: [Andi, Dani, Gabi, Jindra, Kris, Mika, Niki, Pepa, Romi, Sasha,
           Vlasta, Zuzi]
    family: [Adamek, Antal, Banik, Baran, Bielak, Cermak, Cibula, Dudek, Dvorsky, Erben,
             Fiala, Filipek, Gajda, Gorak, Hajek, Holub, Ivanko, Janda, Jelinek, Kolar,
             Kozak, Krol, Lisak, Lorenc, Mazur, Michalik, Molnar, Nemec, Nowak, Olejnik,
             Oravec, Pawlak, Pokorny, Rusin, Rybak, Sikora, Sobol, Svoboda, Tomczak, Turek,
             Urbanek, Valenta, Wozniak, Zelenka, Zeman]
