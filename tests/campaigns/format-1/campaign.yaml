genre: fantasy
paper: a4
