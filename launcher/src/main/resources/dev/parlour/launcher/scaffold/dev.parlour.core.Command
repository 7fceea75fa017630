games.mygame.Go
