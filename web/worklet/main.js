// All that runs on the audio thread.
import "./microphone.js";
import "./speaker.js";
