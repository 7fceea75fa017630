dev.parlour.simcity.Verbs$Add
dev.parlour.simcity.Verbs$Move
dev.parlour.simcity.Verbs$Remove
dev.parlour.simcity.Verbs$Info
dev.parlour.simcity.Verbs$Listing
