games.hearts.PassCards
games.hearts.PlayCard
