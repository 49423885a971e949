import { serve } from '../serve.ts';
import { VerifyService } from './service.ts';

serve(new VerifyService());
