#pragma once
#include "model/world.h"
