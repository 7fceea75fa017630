dev.parlour.city.CityCommands$Up
dev.parlour.city.CityCommands$Down
dev.parlour.city.CityCommands$Left
dev.parlour.city.CityCommands$Right
dev.parlour.city.CityCommands$Undo
dev.parlour.city.CityCommands$Row
dev.parlour.city.CityCommands$Column
