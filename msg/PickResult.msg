# The values of `code` in the pick services. 0 is unused, so that an empty response is not a success.

uint8 OK=1
uint8 NO_CANDIDATE=2         # there is no candidate
uint8 NOT_ON_OFFER=3         # the requested fruit is skipped, claimed or unknown
uint8 STALE_INPUT=4          # no frame is newer than planner.valid_for
uint8 FRAME_NOT_FIXED=5      # set world_frame, or static_camera
uint8 UNKNOWN_TOKEN=6        # the lease expired, or the pick was reported
uint8 BAD_REQUEST=7
uint8 INVALID_FRAME=8        # the newest frame failed validation; see FrameStatus
uint8 TF_JUMP=9              # TF jumped while a claim was open
uint8 FRUIT_MOVED=10         # the claimed fruit moved by more than planner.max_claim_shift
uint8 FRUIT_MISSING=11       # the claimed fruit is no longer at its position
uint8 APPROACH_BLOCKED=12    # an obstacle is inside one of the claim's approaches
uint8 FRUIT_NOT_PICKABLE=13  # newer frames show that the claimed fruit must be skipped, for example as diseased
uint8 PLANNER_RESTARTED=14   # a lease from before the restart may still be open
uint8 DUPLICATE_NODE=15      # a second planner or perception node is running in the namespace
