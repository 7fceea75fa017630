games.sokoban.Go
