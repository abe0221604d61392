std_msgs/Header header    # the image's stamp, and the frame of the poses
string crop
string[] maturity_levels  # from unripe to ripe
Fruit[] fruits
