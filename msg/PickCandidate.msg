uint64 fruit_id
string maturity
float64 diameter
float64 score          # from 0 to 1; a higher score is picked first
Approach[] approaches  # best first
