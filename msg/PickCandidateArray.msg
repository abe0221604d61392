std_msgs/Header header               # the image's stamp, and the frame of the poses
builtin_interfaces/Time valid_until  # do not act on the candidates after this
PickCandidate[] candidates           # best first
SkippedFruit[] skipped
uint64[] claimed
