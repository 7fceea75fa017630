fair.Duel$Lay
fair.Stroll$Step
fair.Stroll$Again
fair.Stroll$Where
