<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS's shared memory segment is 0.5 MB by default, less than one image. A publisher then overwrites unread
     messages, including its TF, and frames stall. This profile sets 16 MiB. Apply it to the publishing process. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>large_shared_memory</transport_id>
      <type>SHM</type>
      <segment_size>16777216</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="large_images" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>large_shared_memory</transport_id>
      </userTransports>
    </rtps>
  </participant>
</profiles>
