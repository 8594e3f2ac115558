# `tag` is the name of an AudioSet class. library.py describes the other fields.

# Signals
siren:
  sound: an emergency siren wailing
  tag: Siren
  accepted: [Emergency vehicle, Police car (siren), Ambulance (siren)]
  sustained: true
  recipe: signals.siren
doorbell:
  sound: a doorbell chiming
  tag: Doorbell
  accepted: [Ding-dong]
  recipe: signals.doorbell
  tuned: true
phone_ring:
  sound: a telephone ringing
  tag: Telephone bell ringing
  accepted: [Telephone, Ringtone]
  sustained: true
  recipe: signals.phone_ring
  tuned: true
alarm_beeps:
  sound: an alarm clock beeping
  tag: Alarm clock
  sustained: true
  recipe: signals.alarm_beeps
smoke_alarm:
  sound: a smoke alarm beeping
  tag: "Smoke detector, smoke alarm"
  accepted: [Fire alarm]
  sustained: true
  recipe: signals.smoke_alarm
reversing_beeps:
  sound: a lorry's reversing beeps
  tag: Reversing beeps
  sustained: true
  recipe: signals.reversing_beeps
church_bell:
  sound: a church bell tolling
  tag: Church bell
  accepted: [Bell]
  sustained: true
  recipe: signals.church_bell
  tuned: true
scanner_beep:
  sound: a till's scanner beeping
  tag: Beep, bleep
  countable: true
  recipe: strokes.scanner_beep
  repeats: {pause: [0.6, 1.2]}
monitor_beep:
  sound: a heart monitor beeping
  tag: Beep, bleep
  countable: true
  sustained: true
  recipe: strokes.monitor_beep
  repeats: {pause: [0.7, 0.7]}
microwave_beep:
  sound: a microwave oven beeping
  tag: Beep, bleep
  accepted: [Microwave oven]
  countable: true
  recipe: strokes.microwave_beep
  repeats: {pause: [0.5, 0.5]}
clock_strike:
  sound: a clock striking
  tag: Chime
  accepted: [Clock, Bell, Tubular bells]
  countable: true
  tuned: true
  recipe: strokes.clock_strike
  repeats: {pause: [0, 0]}
bell_strike:
  sound: a large bell being struck
  tag: Bell
  accepted: [Church bell]
  countable: true
  recipe: strokes.bell_strike
  repeats: {pause: [0, 0.1]}
desk_bell:
  sound: a desk bell being rung
  tag: Ding
  accepted: [Bell]
  countable: true
  recipe: strokes.desk_bell
  repeats: {pause: [0.1, 0.6]}
lift_chime:
  sound: a lift's chime
  tag: Ding
  accepted: [Chime, Ding-dong]
  countable: true
  recipe: strokes.lift_chime
  repeats: {pause: [0.2, 0.6]}
whistle_blast:
  sound: blasts on a referee's whistle
  tag: Whistle
  countable: true
  recipe: strokes.whistle_blast
  repeats: {pause: [0.3, 0.9]}
whistle:
  sound: a referee's whistle being blown again and again
  tag: Whistle
  sustained: true
  recipe: strokes.whistle_blast
  repeats: {burst: [2, 3], gap: [0.05, 0.1], pause: [0.2, 0.4]}
cash_register:
  sound: a cash register ringing
  tag: Cash register
  recording: cash_register.flac
  repeats: {pause: [0.1, 0.5]}
  credit:
    title: Cash till
    author: Janis Lukss
    project: OpenSFX
    url: https://github.com/OpenTTD/OpenSFX
    licence: CC BY 3.0
geiger_click:
  sound: a Geiger counter's clicks
  tag: Tick
  accepted: [Clicking]
  countable: true
  recipe: strokes.geiger_click
  repeats: {pause: [0.05, 0.5]}

# Indoors
quiet: {tag: Silence, recipe: household.room_tone, loudness_db: -60}
knocking: {sound: knocking on a door, tag: Knock, recipe: household.knocking, tuned: true}
typing:
  sound: typing on a keyboard
  tag: Typing
  accepted: [Computer keyboard]
  sustained: true
  recipe: household.typing
  tuned: true
running_water:
  sound: water running steadily
  tag: Water
  accepted: [Stream, "Trickle, dribble", "Water tap, faucet"]
  sustained: true
  recipe: household.running_water
sizzling:
  sound: hot fat sizzling
  tag: Sizzle
  accepted: [Frying (food)]
  sustained: true
  recipe: household.sizzling
hiss:
  sound: a steady hiss
  tag: Hiss
  accepted: [Steam]
  sustained: true
  recipe: household.hiss
glass_break:
  sound: glass shattering
  tag: Shatter
  accepted: [Glass, Breaking]
  tuned: true
  recording: glass_break.flac
  repeats: {pause: [0.6, 1.4]}
  credit:
    title: GlassShatter
    author: Connum
    project: OpenClonk
    url: https://freesound.org/people/Connum/sounds/66520/
    licence: CC BY 3.0
electric_buzz:
  sound: an electrical buzz
  tag: Mains hum
  accepted: [Hum]
  sustained: true
  recipe: household.electric_buzz
  tuned: true
vacuum_cleaner:
  sound: a vacuum cleaner running
  tag: Vacuum cleaner
  sustained: true
  tonal: true
  recipe: household.vacuum_cleaner
  tuned: true
door_slam:
  sound: a door slamming
  tag: Door
  accepted: [Slam]
  countable: true
  recording: door_slam.flac
  repeats: {pause: [0.7, 1.3]}
  credit:
    title: doors_door_close
    author: bennstir
    project: Minetest Game
    url: https://www.minetest.net
    licence: CC BY 3.0
camera_shutter:
  sound: a camera shutter clicking
  tag: Camera
  accepted: [Single-lens reflex camera]
  recording: camera_shutter.flac
  repeats: {pause: [0.3, 0.9]}
  credit:
    title: camera-shutter
    author: horsthorstensen
    project: the freedesktop.org sound theme
    url: https://www.freedesktop.org/wiki/Specifications/sound-theme-spec/
    licence: CC BY-SA 3.0
music:
  sound: instrumental music playing
  tag: Music
  sustained: true
  recording: music.flac
  repeats: {pause: [0, 0]}
  credit:
    title: HipHop
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
single_knock:
  sound: single knocks on a door
  tag: Knock
  countable: true
  recipe: strokes.single_knock
  repeats: {pause: [0.3, 0.6]}
shutter_click:
  sound: single clicks of a camera shutter
  tag: Camera
  accepted: [Single-lens reflex camera]
  countable: true
  recording: shutter_click.flac
  repeats: {pause: [0.4, 0.9]}
  credit:
    title: camera-shutter
    author: horsthorstensen
    project: the freedesktop.org sound theme
    url: https://www.freedesktop.org/wiki/Specifications/sound-theme-spec/
    licence: CC BY-SA 3.0
tablet_drop:
  sound: tablets dropping into a glass
  tag: Chink, clink
  accepted: [Glass]
  countable: true
  recipe: strokes.tablet_drop
  repeats: {pause: [0.3, 0.8]}
coin_drop:
  sound: coins dropping into a jar one by one
  tag: Coin (dropping)
  accepted: ["Chink, clink"]
  countable: true
  recipe: strokes.coin_drop
  repeats: {pause: [0.3, 0.8]}
coins:
  sound: coins jingling
  tag: Coin (dropping)
  tuned: true
  recording: coins.flac
  repeats: {pause: [0.1, 0.4]}
  credit:
    title: UnCash2
    author: ala
    project: OpenClonk
    url: https://www.openclonk.org
    licence: CC BY 3.0
spray_puff:
  sound: puffs from an aerosol
  tag: Spray
  countable: true
  recipe: strokes.spray_puff
  repeats: {pause: [0.3, 0.7]}
can_open:
  sound: a can of drink being opened
  tag: Hiss
  accepted: [Spray]
  tuned: true
  recipe: strokes.can_open
  repeats: {pause: [0.6, 1.2]}
cork_pop:
  sound: a cork popping
  tag: Plop
  accepted: ["Burst, pop"]
  countable: true
  recording: cork_pop.flac
  repeats: {pause: [0.6, 1.2]}
  credit:
    title: plopp
    author: pacomav
    project: SuperTuxKart
    url: https://freesound.org/people/pacomav/sounds/273792/
    licence: CC0 1.0
water_drip:
  sound: water dripping
  tag: Drip
  accepted: [Plop]
  countable: true
  recording: water_drip.flac
  repeats: {pause: [0.4, 0.7]}
  credit:
    title: WaterDrop
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
ticking_clock:
  sound: a clock ticking
  tag: Tick-tock
  accepted: [Tick, Clock]
  sustained: true
  recipe: strokes.clock_tick
  repeats: {pause: [0, 0]}
dishes:
  sound: dishes clattering
  tag: Dishes, pots, and pans
  accepted: ["Cutlery, silverware"]
  sustained: true
  tuned: true
  recording: dishes.flac
  repeats: {pause: [0, 0.3]}
  credit:
    title: Preparing dishes
    author: Eelke Dekker
    project: Widelands
    url: https://freesound.org/people/Eelke/sounds/192099/
    licence: CC BY 3.0
frying:
  sound: food frying in a pan
  tag: Frying (food)
  accepted: [Sizzle]
  sustained: true
  recording: frying.flac
  credit:
    title: Frying
    author: Hannebu
    project: Widelands
    url: https://freesound.org/people/Hannebu/sounds/194806/
    licence: CC0 1.0
tap_running:
  sound: a tap running into a sink
  tag: Water tap, faucet
  accepted: [Sink (filling or washing), Water]
  sustained: true
  recording: tap_running.flac
  credit:
    title: WaterRunning
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
pouring:
  sound: liquid being poured
  tag: Pour
  accepted: ["Trickle, dribble", Fill (with liquid), Liquid]
  sustained: true
  recording: pouring.flac
  credit:
    title: Ripples
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
bubbling:
  sound: liquid bubbling
  tag: Gurgling
  accepted: [Boiling]
  sustained: true
  recording: bubbling.flac
  credit:
    title: Bubbles
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
toilet_flush:
  sound: a toilet flushing
  tag: Toilet flush
  recording: toilet_flush.flac
  repeats: {pause: [0.2, 0.5]}
  credit:
    title: homedecor_toilet_flush
    author: Vanessa Ezekowitz
    project: the Home Decor mod for Minetest
    url: https://packages.debian.org/bookworm/minetest-mod-homedecor
    licence: CC BY-SA 4.0
shower:
  sound: a shower running
  tag: Spray
  accepted: [Water]
  sustained: true
  recording: shower.flac
  credit:
    title: homedecor_shower
    author: Vanessa Ezekowitz
    project: the Home Decor mod for Minetest
    url: https://packages.debian.org/bookworm/minetest-mod-homedecor
    licence: CC BY-SA 4.0
paper_crumple:
  sound: paper being crumpled
  tag: Crumpling, crinkling
  accepted: [Tearing]
  recording: paper_crumple.flac
  repeats: {pause: [0.1, 0.4]}
  credit:
    title: homedecor_trash_all
    author: Vanessa Ezekowitz
    project: the Home Decor mod for Minetest
    url: https://packages.debian.org/bookworm/minetest-mod-homedecor
    licence: CC BY-SA 4.0
printer:
  sound: a printer at work
  tag: Printer
  sustained: true
  tuned: true
  recording: printer.flac
  credit:
    title: machine_sound
    author: Swelk, edited by Marianne Gagnon
    project: SuperTuxKart
    url: https://freesound.org/people/swelk/sounds/12906/
    licence: CC BY 3.0
fan:
  sound: a fan whirring
  tag: Mechanical fan
  accepted: [Air conditioning]
  sustained: true
  recording: fan.flac
  credit:
    title: FanLoop
    author: Cambra
    project: OpenClonk
    url: https://freesound.org/people/Cambra/sounds/102710/
    licence: CC BY 3.0
blender:
  sound: a blender running
  tag: Blender
  sustained: true
  tonal: true
  tuned: true
  recipe: machines.blender
fridge_hum:
  sound: a fridge humming
  tag: Hum
  accepted: [Mains hum]
  sustained: true
  tuned: true
  recipe: machines.fridge_hum
washing_machine:
  sound: a washing machine churning
  tag: Slosh
  sustained: true
  recipe: machines.washing_machine
kettle_whistle:
  sound: a kettle whistling
  tag: Steam whistle
  accepted: [Whistle, Whistling]
  sustained: true
  tonal: true
  tuned: true
  recipe: machines.kettle_whistle
bottle_filling:
  sound: a bottle being filled
  tag: Fill (with liquid)
  accepted: [Pour, Liquid, Water]
  sustained: true
  tonal: true
  recipe: machines.bottle_filling

# Weather and the elements
rain:
  sound: heavy rain falling
  tag: Rain
  accepted: [Rain on surface, Raindrop]
  sustained: true
  recipe: weather.rain
  tuned: true
thunder:
  sound: thunder rumbling
  tag: Thunder
  accepted: [Thunderstorm]
  recipe: weather.thunder
wind:
  sound: strong wind blowing
  tag: Wind
  sustained: true
  recipe: weather.wind
waves:
  sound: waves breaking
  tag: "Waves, surf"
  accepted: [Ocean]
  recipe: weather.waves
fire:
  sound: a fire crackling
  tag: Fire
  accepted: [Crackle]
  sustained: true
  recipe: weather.fire
splash:
  sound: splashing in water
  tag: "Splash, splatter"
  recording: splash.flac
  repeats: {pause: [0.1, 0.6]}
  credit:
    title: Plunge
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
explosion:
  sound: an explosion
  tag: Explosion
  recording: explosion.flac
  repeats: {pause: [0.6, 1.4]}
  credit:
    title: Explosion2.wav
    author: steveygos93, edited by TumeniNodes
    project: Minetest Game
    url: https://freesound.org/s/80401/
    licence: CC0 1.0
rainfall:
  sound: steady rain falling
  tag: Rain
  accepted: [Rain on surface, Raindrop]
  sustained: true
  recording: rainfall.flac
  credit:
    title: Rain
    author: alex36917
    project: Blanket
    url: https://freesound.org/people/alex36917/sounds/524605/
    licence: CC BY 4.0
thunderclap:
  sound: a clap of thunder
  tag: Thunder
  accepted: [Thunderstorm]
  tuned: true
  recording: thunderclap.flac
  repeats: {pause: [0, 0.2]}
  credit:
    title: thunder_11
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
log_fire:
  sound: a wood fire crackling
  tag: Fire
  accepted: [Crackle]
  sustained: true
  tuned: true
  recording: log_fire.flac
  credit:
    title: c_18
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
stream:
  sound: a stream flowing
  tag: Stream
  accepted: ["Trickle, dribble", Water]
  sustained: true
  recording: stream.flac
  credit:
    title: river_loop
    author: Adam Newns
    project: SuperTuxKart
    url: https://freesound.org/people/Adam_N/sounds/166310/
    licence: CC0 1.0
surf:
  sound: waves breaking
  tag: Waves, surf
  accepted: [Ocean]
  tuned: true
  recording: surf.flac
  credit:
    title: wavecrash_21
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
single_splash:
  sound: something falling into water
  tag: Splash, splatter
  accepted: [Slosh]
  countable: true
  tuned: true
  recording: single_splash.flac
  repeats: {pause: [0.3, 0.8]}
  credit:
    title: Plunge
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
gunshot:
  sound: gunshots
  tag: Gunshot, gunfire
  countable: true
  recording: gunshot.flac
  repeats: {pause: [0.1, 0.6]}
  credit:
    title: GunShoot1
    author: Checkmaty
    project: OpenClonk
    url: https://www.openclonk.org
    licence: CC BY 3.0
fireworks:
  sound: fireworks bursting
  tag: Fireworks
  accepted: [Firecracker]
  tuned: true
  recording: fireworks.flac
  repeats: {pause: [0, 0.2]}
  credit:
    title: BlastFirework
    author: soundscalpel.com (credited as sarge4267)
    project: OpenClonk
    url: https://freesound.org/people/soundscalpel.com/sounds/110391/
    licence: CC BY 3.0

# Vehicles
engine_idle:
  sound: an engine idling
  tag: Engine
  accepted: [Idling]
  sustained: true
  recipe: vehicles.engine_idle
  tuned: true
car_horn:
  sound: a car horn honking
  tag: "Vehicle horn, car horn, honking"
  accepted: [Toot]
  recipe: vehicles.car_horn
train:
  sound: a train passing
  tag: Train
  accepted: [Rail transport, "Railroad car, train wagon"]
  sustained: true
  recipe: vehicles.train
traffic:
  sound: road traffic passing
  tag: Motor vehicle (road)
  accepted: [Car, Car passing by]
  recording: traffic.flac
  credit:
    title: CarPassing
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
engine_start:
  sound: an engine starting
  tag: Engine
  accepted: [Engine starting]
  recording: engine_start.flac
  repeats: {pause: [0.1, 0.4]}
  credit:
    title: t_start1.mp3
    author: roscoetoon, edited by Janis Lukss
    project: OpenSFX
    url: https://freesound.org/people/roscoetoon/sounds/26814/
    licence: CC BY 3.0
train_horn:
  sound: a train horn sounding
  tag: Train horn
  accepted: [Train, Train whistle]
  recording: train_horn.flac
  repeats: {pause: [0.1, 0.6]}
  credit:
    title: Locomotive 1 Distant horn.wav
    author: patchen, edited by Janis Lukss
    project: OpenSFX
    url: https://freesound.org/people/patchen/sounds/17851/
    licence: CC BY 3.0
crossing_bell:
  sound: a level crossing bell ringing
  tag: Rail transport
  sustained: true
  recording: crossing_bell.flac
  credit:
    title: RRCrossing.wav
    author: Mark_Ian, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/Mark_Ian/sounds/240639/
    licence: CC0 1.0
helicopter:
  sound: a helicopter overhead
  tag: Helicopter
  sustained: true
  recording: helicopter.flac
  credit:
    title: helicopterRaw_16sec.wav
    author: Lorenzo Sutton, edited by Wuzzy
    project: OpenSFX
    url: https://archive.org/details/helicopterRaw_16sec
    licence: CC BY-SA 3.0
aeroplane:
  sound: an aeroplane overhead
  tag: Aircraft
  accepted: ["Fixed-wing aircraft, airplane", Jet engine]
  recording: aeroplane.flac
  credit:
    title: Passenger jet departs 2.wav
    author: www.digifishmusic.com, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/digifishmusic/sounds/54965/
    licence: CC BY 3.0
ship_horn:
  sound: a ship's deep horn sounding
  tag: Foghorn
  accepted: [Ship, "Boat, Water vehicle"]
  tuned: true
  recording: ship_horn.flac
  repeats: {pause: [0, 0.1]}
  credit:
    title: ship2_bergen.aif
    author: Leon Milo, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/milo/sounds/23722/
    licence: CC BY 3.0
steam_whistle:
  sound: a steam engine's whistle
  tag: Steam whistle
  accepted: [Train whistle]
  recording: steam_whistle.flac
  repeats: {pause: [0.2, 0.7]}
  credit:
    title: steam train horn 01.wav
    author: eliasheuninck, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/eliasheuninck/sounds/170464/
    licence: CC BY 3.0
train_wheels:
  sound: a train's wheels clattering on the rails
  tag: Train
  accepted: [Rail transport, "Railroad car, train wagon"]
  sustained: true
  recording: train_wheels.flac
  credit:
    title: Train
    author: Daniel Miller (SDLx)
    project: Blanket
    url: https://freesound.org/people/SDLx/sounds/259988/
    licence: CC BY 3.0
horn_toot:
  sound: toots of a car horn
  tag: Vehicle horn, car horn, honking
  accepted: [Toot]
  countable: true
  recording: horn_toot.flac
  repeats: {pause: [0.2, 0.7]}
  credit:
    title: Horn Honk
    author: Mike Koenig, edited by Marianne Gagnon and Magne Djupvik
    project: SuperTuxKart
    url: https://soundbible.com/1048-Horn-Honk.html
    licence: CC BY 3.0
car_accelerating:
  sound: a car accelerating
  tag: Car
  accepted: ["Accelerating, revving, vroom", "Race car, auto racing"]
  recording: car_accelerating.flac
  repeats: {pause: [0, 0.1]}
  credit:
    title: Car Accelerating
    author: SpeedJunkie
    project: SuperTuxKart
    url: https://soundbible.com/1456-Car-Accelerating.html
    licence: CC BY 3.0
lorry_engine:
  sound: a lorry's engine running
  tag: Truck
  accepted: [Bus, Heavy engine (low frequency)]
  sustained: true
  recording: lorry_engine.flac
  credit:
    title: engine_large
    author: Mike Koenig, Stephan and SpeedJunkie, mixed by Marianne Gagnon
    project: SuperTuxKart
    url: https://supertuxkart.net
    licence: CC BY-SA 3.0
diesel_engine:
  sound: a diesel engine running
  tag: Engine
  accepted: [Truck, Bus, Idling, Heavy engine (low frequency)]
  sustained: true
  recording: diesel_engine.flac
  credit:
    title: diesel-idle
    author: '"Marine" Baklund, Gren, Christian Hoffmann and Slippycurb'
    project: UFO Alien Invasion
    url: https://ufoai.org
    licence: CC BY-SA 3.0
motorbike:
  sound: a motorbike running
  tag: Motorcycle
  sustained: true
  tuned: true
  recipe: machines.motorbike
scooter:
  sound: a scooter's engine buzzing
  tag: Motorcycle
  accepted: [Light engine (high frequency)]
  sustained: true
  tonal: true
  tuned: true
  recipe: machines.scooter
engine_revs:
  sound: a car's engine being revved
  tag: Accelerating, revving, vroom
  accepted: [Engine, Car]
  sustained: true
  tonal: true
  tuned: true
  recipe: machines.engine_revs
bicycle_bell:
  sound: a bicycle bell ringing
  tag: Bicycle bell
  recipe: strokes.bicycle_bell
  repeats: {pause: [0.1, 0.6]}
drone_rotors:
  sound: a drone's rotors buzzing
  tag: Propeller, airscrew
  accepted: [Buzz]
  sustained: true
  tonal: true
  recipe: machines.drone_rotors
turbine:
  sound: a turbine whining
  tag: Jet engine
  accepted: [Aircraft engine, Aircraft]
  sustained: true
  tonal: true
  recipe: machines.turbine
outboard_motor:
  sound: a boat's outboard motor running
  tag: Motorboat, speedboat
  accepted: ["Boat, Water vehicle"]
  sustained: true
  tuned: true
  recipe: machines.outboard_motor

# Tools
drill:
  sound: an electric drill running
  tag: Drill
  accepted: [Power tool]
  sustained: true
  recipe: tools.drill
hand_saw:
  sound: a hand saw cutting wood
  tag: Sawing
  sustained: true
  recipe: tools.hand_saw
hammering:
  sound: hammering
  tag: Hammer
  sustained: true
  recipe: tools.hammering
  tuned: true
power_saw:
  sound: a power saw cutting
  tag: Power tool
  accepted: [Sawing]
  sustained: true
  recording: power_saw.flac
  repeats: {pause: [0, 0.2]}
  credit:
    title: Circular saw crosscutting.wav
    author: Benboncan, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/Benboncan/sounds/60178/
    licence: CC BY 3.0
jackhammer:
  sound: a jackhammer pounding
  tag: Jackhammer
  sustained: true
  recording: jackhammer.flac
  repeats: {pause: [0.1, 0.5]}
  credit:
    title: air hammer half close.wav
    author: Bluesy1905, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/Bluesy1905/sounds/344934/
    licence: CC BY 3.0
chainsaw:
  sound: a chainsaw running
  tag: Chainsaw
  sustained: true
  recording: chainsaw.flac
  credit:
    title: CHAINSAW.wav
    author: JFBSAUVE, edited by Janis Lukss
    project: OpenSFX
    url: https://freesound.org/people/JFBSAUVE/sounds/19898/
    licence: CC BY 3.0
hammer_blow:
  sound: single blows of a hammer
  tag: Hammer
  countable: true
  recipe: strokes.hammer_blow
  repeats: {pause: [0.3, 0.5]}
axe_chop:
  sound: an axe chopping wood
  tag: Chop
  accepted: [Wood]
  countable: true
  recording: axe_chop.flac
  repeats: {pause: [0.6, 1]}
  credit:
    title: Chop1
    author: Christian James Muise
    project: OpenClonk
    url: https://freesound.org/people/hazure/sounds/23700/
    licence: CC BY 3.0
wood_sawing:
  sound: wood being sawn by hand
  tag: Sawing
  sustained: true
  recording: wood_sawing.flac
  credit:
    title: '20100802.sawing.wav'
    author: dobroide
    project: Widelands
    url: https://freesound.org/people/dobroide/sounds/102844/
    licence: CC BY 3.0
lawn_mower:
  sound: a petrol lawn mower running
  tag: Lawn mower
  sustained: true
  tuned: true
  recipe: machines.lawn_mower
pump:
  sound: an electric pump droning
  tag: Pump (liquid)
  sustained: true
  tuned: true
  recipe: machines.pump
motor_whine:
  sound: an electric motor whining
  tag: Whir
  accepted: [Power tool, Drill]
  sustained: true
  tonal: true
  tuned: true
  recipe: machines.motor_whine

# People
cough:
  sound: a person coughing
  tag: Cough
  recording: cough.flac
  repeats: {burst: [1, 2], gap: [0.05, 0.2], pause: [0.5, 1.2]}
  credit:
    title: Cough-male
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
baby_cry:
  sound: a baby crying
  tag: "Baby cry, infant cry"
  accepted: ["Crying, sobbing"]
  sustained: true
  recording: baby_cry.flac
  repeats: {pause: [0.1, 0.5]}
  credit:
    title: BabyCry
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
laughter:
  sound: people laughing
  tag: Laughter
  recording: laughter.flac
  repeats: {pause: [0.2, 0.7]}
  credit:
    title: Laugh-male2
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
scream:
  sound: a person screaming
  tag: Screaming
  tuned: true
  recording: scream.flac
  repeats: {pause: [0.3, 0.9]}
  credit:
    title: civfemscream01a
    author: Gren
    project: UFO Alien Invasion
    url: https://ufoai.org
    licence: CC BY-SA 3.0
crowd:
  sound: a crowd chattering
  tag: Chatter
  accepted: ["Hubbub, speech noise, speech babble", Crowd]
  sustained: true
  tuned: true
  recording: crowd.flac
  layers: 2
  credit:
    title: PartyNoise
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
cheering:
  sound: a crowd cheering
  tag: Cheering
  accepted: [Crowd]
  sustained: true
  tuned: true
  recording: cheering.flac
  layers: 3
  credit:
    title: Approx 850 - Enthusiast Audience.wav
    author: lonemonk, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/lonemonk/sounds/31169/
    licence: CC BY 3.0
footstep:
  sound: single footsteps on gravel
  tag: Walk, footsteps
  countable: true
  tuned: true
  recording: footstep.flac
  repeats: {pause: [0.05, 0.12]}
  credit:
    title: fs_gravel1
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
footsteps:
  sound: somebody walking on stone
  tag: Walk, footsteps
  sustained: true
  tuned: true
  recording: footsteps.flac
  repeats: {pause: [0, 0]}
  credit:
    title: Footstep_Rock_Walking
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
hand_clap:
  sound: single claps of the hands
  tag: Clapping
  accepted: [Hands]
  countable: true
  recording: hand_clap.flac
  repeats: {pause: [0.3, 0.6]}
  credit:
    title: HandClap
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
applause:
  sound: an audience clapping
  tag: Applause
  accepted: [Clapping]
  sustained: true
  recipe: people.applause

# Animals
dog_bark:
  sound: a dog barking
  tag: Dog
  accepted: [Bark, Bow-wow]
  sustained: true
  countable: true
  recording: dog_bark.flac
  repeats: {burst: [2, 3], gap: [0.08, 0.2], pause: [0.4, 0.9]}
  credit:
    title: Dog1
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
birds:
  sound: birds singing
  tag: Bird
  accepted: ["Bird vocalization, bird call, bird song", "Chirp, tweet"]
  sustained: true
  tuned: true
  recording: birds.flac
  credit:
    title: BirdsLoop
    author: dobroide
    project: OpenClonk
    url: https://freesound.org/people/dobroide/sounds/54746/
    licence: CC BY 3.0
cat_meow:
  sound: a cat meowing
  tag: Cat
  accepted: [Meow]
  countable: true
  recording: cat_meow.flac
  repeats: {pause: [0.4, 1]}
  credit:
    title: Meow
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
horse:
  sound: a horse neighing
  tag: "Neigh, whinny"
  accepted: [Horse]
  recording: horse.flac
  repeats: {pause: [0.5, 1.2]}
  credit:
    title: 20060419.horse.neigh.wav
    author: dobroide, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/dobroide/sounds/18229/
    licence: CC BY 3.0
hoofbeats:
  sound: a horse's hooves clopping
  tag: Clip-clop
  accepted: [Horse]
  sustained: true
  recording: hoofbeats.flac
  credit:
    title: HorseGallop
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
cow:
  sound: a cow mooing
  tag: Moo
  accepted: ["Cattle, bovinae"]
  recording: cow.flac
  repeats: {pause: [0.5, 1.2]}
  credit:
    title: Cow - Moan 2 - 96kHz.wav
    author: JarredGibb, edited by Wuzzy
    project: OpenSFX
    url: https://freesound.org/people/JarredGibb/sounds/233146/
    licence: CC0 1.0
sheep:
  sound: a sheep bleating
  tag: Sheep
  accepted: [Bleat]
  recording: sheep.flac
  repeats: {pause: [0.4, 1.2]}
  credit:
    title: Corner of a sheep field in summer
    author: David R Barnes, edited by Wuzzy
    project: OpenSFX
    url: https://github.com/OpenTTD/OpenSFX
    licence: CC0 1.0
rooster:
  sound: a rooster crowing
  tag: "Crowing, cock-a-doodle-doo"
  accepted: ["Chicken, rooster"]
  recording: rooster.flac
  repeats: {pause: [0.8, 1.5]}
  credit:
    title: Rooster
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
insect_buzz:
  sound: insects buzzing
  tag: Insect
  accepted: [Mosquito, "Fly, housefly", "Bee, wasp, etc."]
  sustained: true
  recording: insect_buzz.flac
  credit:
    title: MosquitoBuzz
    author: Zywx
    project: OpenClonk
    url: https://freesound.org/people/Zywx/sounds/188708/
    licence: CC0 1.0
crickets:
  sound: crickets chirping
  tag: Cricket
  sustained: true
  recording: crickets.flac
  credit:
    title: Crickets
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
duck:
  sound: a duck quacking
  tag: Duck
  accepted: [Quack]
  countable: true
  sustained: true
  recording: duck.flac
  repeats: {burst: [2, 4], gap: [0.05, 0.12], pause: [0.3, 0.7]}
  credit:
    title: Duck
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
goose:
  sound: a goose honking
  tag: Goose
  accepted: [Honk]
  sustained: true
  recording: goose.flac
  repeats: {pause: [0.1, 0.6]}
  credit:
    title: Goose
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
owl:
  sound: an owl hooting
  tag: Owl
  accepted: [Hoot, Bird]
  countable: true
  recording: owl.flac
  repeats: {pause: [0.4, 1]}
  credit:
    title: Owl
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
crow:
  sound: a crow cawing
  tag: Crow
  accepted: [Caw]
  countable: true
  recording: crow.flac
  repeats: {burst: [2, 3], gap: [0.05, 0.15], pause: [0.5, 1]}
  credit:
    title: misc_crow
    author: davidworksonline
    project: Sonic Pi
    url: https://freesound.org/people/davidworksonline/sounds/54973/
    licence: CC0 1.0
goat:
  sound: a goat bleating
  tag: Goat
  accepted: [Bleat]
  tuned: true
  recording: goat.flac
  repeats: {pause: [0.3, 1]}
  credit:
    title: goat_14
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
hens:
  sound: hens clucking
  tag: Chicken, rooster
  accepted: [Cluck, Fowl]
  tuned: true
  recording: hens.flac
  repeats: {pause: [0, 0.4]}
  credit:
    title: chicken_11
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
lion:
  sound: a lion roaring
  tag: Roaring cats (lions, tigers)
  accepted: [Roar]
  recording: lion.flac
  repeats: {pause: [0, 0.3]}
  credit:
    title: lion_attack1
    author: Wildfire Games
    project: '0 A.D.'
    url: https://www.wildfiregames.com/
    licence: CC BY-SA 3.0
wolf_howl:
  sound: a wolf howling
  tag: Howl
  accepted: ["Canidae, dogs, wolves"]
  recording: wolf_howl.flac
  repeats: {pause: [0.1, 0.4]}
  credit:
    title: WolfHowl
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0

# Instruments
piano:
  sound: a piano being played
  tag: Piano
  accepted: [Keyboard (musical), Electric piano]
  sustained: true
  recipe: music.piano
guitar:
  sound: an acoustic guitar being strummed
  tag: Guitar
  accepted: [Acoustic guitar, Plucked string instrument]
  sustained: true
  tuned: true
  recording: guitar.flac
  repeats: {pause: [0, 0]}
  credit:
    title: GuitarChords1
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
drums:
  sound: a drum kit being played
  tag: Drum kit
  accepted: [Drum]
  sustained: true
  tuned: true
  recording: drums.flac
  repeats: {pause: [0, 0]}
  credit:
    title: DrumSet1
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
trumpet:
  sound: a trumpet being played
  tag: Trumpet
  accepted: [Brass instrument]
  recording: trumpet.flac
  repeats: {pause: [0.1, 0.4]}
  credit:
    title: Trumpet1
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
xylophone:
  sound: a xylophone being played
  tag: Marimba, xylophone
  accepted: [Mallet percussion]
  sustained: true
  recording: xylophone.flac
  credit:
    title: Xylo1
    author: Massachusetts Institute of Technology
    project: Scratch 1.4
    url: https://scratch.mit.edu
    licence: CC BY-SA 3.0
