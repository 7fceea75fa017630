ferry.Orders$Sail
ferry.Orders$Drift
ferry.Orders$Lantern
ferry.Orders$Fares
ferry.Orders$Buoy
