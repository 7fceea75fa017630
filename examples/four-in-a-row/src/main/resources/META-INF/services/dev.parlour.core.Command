games.fourinarow.Drop
