dev.parlour.adventure.Commands$Go
dev.parlour.adventure.Commands$Straight
dev.parlour.adventure.Commands$Northerly
dev.parlour.adventure.Commands$Southerly
dev.parlour.adventure.Commands$OffCompass
dev.parlour.adventure.Commands$Look
dev.parlour.adventure.Commands$Inventory
